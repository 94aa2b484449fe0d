#include "editor/document/pack_source.h"

#include "core/size_limits.h"
#include "pack/pack_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>
#include <QtConcurrentRun>

namespace fairground {
namespace {

constexpr auto algorithm = QCryptographicHash::Blake2b_256;

/// On another core, while this one parses or writes the same bytes.
QFuture<QByteArray> fingerprintOf(const QByteArray& bytes)
{
    return QtConcurrent::run([bytes] { return QCryptographicHash::hash(bytes, algorithm); });
}

QString freshId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

/// A changed copy of a built-in pack must not share its best scores. One that keeps the file's name is
/// the next edition of that pack.
bool isAnotherPack(const Pack& pack, const QString& path)
{
    if (pack.id.isEmpty())
        return false;
    for (const QFileInfo& file : QDir(builtInPackFolder).entryInfoList(QDir::Files)) {
        const Pack original = loadPack(file.filePath()).pack.value_or(Pack());
        if (original.id == pack.id)
            return original != pack && file.fileName() != QFileInfo(path).fileName();
    }
    return false;
}

} // namespace

bool PackSource::builtIn() const
{
    return path.startsWith(builtInPackFolder);
}

PackSource::State PackSource::stateOnDisk() const
{
    QFile file(path);
    if (!file.exists())
        return State::Gone;
    QCryptographicHash hash(algorithm);
    const bool same = file.size() <= limits::fileBytes && file.open(QIODevice::ReadOnly) &&
                      hash.addData(&file) && hash.result() == fingerprint;
    return same ? State::Unchanged : State::Changed;
}

QString truePath(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

Pack newPack()
{
    Pack pack;
    pack.id = freshId();
    const QLocale system = QLocale::system();
    // With the interface in English, the system's language is the better guess at the class's.
    const QLocale speech = QLocale().language() == QLocale::English ? system : QLocale();
    if (speech.language() != QLocale::C)
        pack.language = QLocale::languageToCode(speech.language());
    if (const QString currency = system.currencySymbol(QLocale::CurrencyIsoCode); !currency.isEmpty())
        pack.currency = currency;
    return pack;
}

std::variant<SourcedPack, Problems> openForEditing(const QString& path)
{
    const auto read = readWholeFile(path);
    if (const auto* fault = std::get_if<FileFault>(&read))
        return Problems{{{}, fault->message}};
    const auto fingerprint = fingerprintOf(std::get<QByteArray>(read));
    PackReading reading = readPack(std::get<QByteArray>(read));
    if (!reading.pack)
        return reading.problems;
    return SourcedPack{std::move(*reading.pack), {truePath(path), fingerprint.result()}};
}

std::optional<FileFault> saveDocument(Document& document, PackSource& source, const QString& path)
{
    Pack pack = document.draft().toPack();
    if (isAnotherPack(pack, path))
        pack.id = freshId();
    const QByteArray bytes = writePack(pack, document.fileSize());
    if (bytes.size() > limits::fileBytes)
        return fileTooLarge();
    const auto fingerprint = fingerprintOf(bytes);
    if (auto fault = replaceFile(path, bytes))
        return fault;
    source = {truePath(path), fingerprint.result()};
    document.setId(pack.id);
    document.history().setClean();
    return std::nullopt;
}

} // namespace fairground
