#include "stage/library.h"

#include "core/size_limits.h"
#include "pack/open_pack.h"
#include "pack/pack_file.h"
#include "platform/desktop/language.h"
#include "platform/desktop/settings.h"

#include <QDir>
#include <QRegularExpression>
#include <QtConcurrentRun>

namespace fairground {
namespace {

QStringList packPaths(const QStringList& folders, const QStringList& recent)
{
    const QStringList pattern{"*.fairpack"};
    QFileInfoList files{QFileInfo(starterPackPath)};
    for (const QString& path : recent)
        files.append(QFileInfo(path));
    for (const QString& folder : folders)
        files += QDir(folder).entryInfoList(pattern, QDir::Files, QDir::Name | QDir::LocaleAware);
    // Last, so that the user's own are in view without scrolling.
    files += QDir(builtInPackFolder).entryInfoList(pattern, QDir::Files);

    QStringList paths;
    for (const QFileInfo& file : files) {
        if (file.isFile())
            paths.append(file.canonicalFilePath());
    }
    paths.removeDuplicates();
    return paths;
}

void scanPacks(QPromise<QList<LibraryEntry>>& promise, const QStringList& folders, const QStringList& recent,
               const QString& language)
{
    // So that the folder which the chooser names is there to put packs in.
    makeFolder(folders.first());
    QList<LibraryEntry> found;
    for (const QString& path : packPaths(folders, recent)) {
        if (promise.isCanceled())
            return;
        const auto opened = openPack(path);
        const auto* pack = std::get_if<OpenPack>(&opened);
        found.append({path, pack ? pack->title(language) : QFileInfo(path).fileName(),
                      path.startsWith(builtInPackFolder), pack ? static_cast<int>(pack->playable.size()) : 0,
                      pack == nullptr});
    }
    promise.addResult(found);
}

} // namespace

Library::Library(QStringList folders, const Settings& settings, const Language& language, QObject* parent)
    : QObject(parent), m_folders(std::move(folders)), m_settings(settings), m_language(language)
{
    m_reader.setMaxThreadCount(1);
    connect(&m_scan, &QFutureWatcherBase::resultReadyAt, this, [this] {
        if (std::exchange(m_packs, m_scan.result()) != m_scan.result())
            emit changed();
    });
}

Library::~Library()
{
    m_scan.cancel();
}

QString Library::folder() const
{
    return QDir::toNativeSeparators(m_folders.first());
}

QString fitForFileName(const QString& title)
{
    static const QRegularExpression notInNames(R"([\\/:*?"<>|\x00-\x1F]|\A[.\s]+)");
    return QString::fromUtf8(title.left(60).replace(notInNames, " ").simplified().toUtf8());
}

std::variant<QString, FileFault> Library::keep(const Pack& pack) const
{
    const QByteArray bytes = writePack(pack);
    if (bytes.size() > limits::fileBytes)
        return fileTooLarge();
    makeFolder(m_folders.first());
    const QString name = fitForFileName(pack.title.own);
    for (int number = 1;; ++number) {
        const QString path = m_folders.first() + u'/' + name +
                             (number > 1 || name.isEmpty() ? QString(" %1").arg(number) : QString()) +
                             ".fairpack";
        if (!QFileInfo::exists(path)) {
            if (std::optional<FileFault> fault = replaceFile(path, bytes))
                return *fault;
            return QFileInfo(path).canonicalFilePath();
        }
        // The same file dropped again makes no second pack.
        const auto there = readWholeFile(path);
        if (const auto* kept = std::get_if<QByteArray>(&there); kept && *kept == bytes)
            return QFileInfo(path).canonicalFilePath();
    }
}

void Library::refresh()
{
    m_scan.cancel();
    m_scan.setFuture(
        QtConcurrent::run(&m_reader, scanPacks, m_folders, m_settings.recentPacks(), m_language.tag()));
}

} // namespace fairground
