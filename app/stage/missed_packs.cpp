#include "stage/missed_packs.h"

#include "classes/report.h"
#include "core/translation.h"
#include "pack/pack_file.h"
#include "stage/library.h"

#include <QDir>

namespace fairground {
namespace {

/// By its first lines, since a library may hold hundreds of megabytes.
bool isMissedPack(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           QString::fromLatin1(file.read(200)).contains(u'"' + missedPackPrefix);
}

QString without(const QString& title, const QStringList& classes)
{
    QStringList separators{" · "};
    for (const QString& language : shippedLanguages())
        separators.append(translationInto(language, "Report", " · "));
    separators.removeAll(QString());
    QString rest = title;
    for (const QString& name : classes) {
        for (const QString& separator : std::as_const(separators))
            rest.remove(name + separator, Qt::CaseInsensitive);
    }
    return rest;
}

} // namespace

RenamedPacks removeClassesFromTitles(const Library& library, QStringList classes)
{
    classes.removeAll(QString());
    // “B” must not take the end off “7B”.
    std::sort(classes.begin(), classes.end(),
              [](const QString& left, const QString& right) { return left.size() > right.size(); });
    RenamedPacks renamed;
    for (const QFileInfo& file : QDir(library.folder()).entryInfoList({"*.fairpack"}, QDir::Files)) {
        const QString path = file.canonicalFilePath();
        std::optional<Pack> pack = isMissedPack(path) ? loadPack(path).pack : std::nullopt;
        if (!pack)
            continue;
        const QString title = without(pack->title.own, classes);
        if (std::exchange(pack->title.own, title) == title)
            continue;
        const auto kept = library.keep(*pack);
        if (const auto* place = std::get_if<QString>(&kept); place && removeFile(path))
            renamed.paths.insert(path, *place);
        else
            renamed.complete = false;
    }
    return renamed;
}

} // namespace fairground
