#pragma once

#include <QMap>
#include <QStringList>

namespace fairground {

class Library;

struct RenamedPacks {
    QMap<QString, QString> paths; ///< The new one for each old one.
    bool complete = true;
};

/// Takes these classes out of the titles and file names of the library's packs of missed questions. The first
/// release put them there.
[[nodiscard]] RenamedPacks removeClassesFromTitles(const Library& library, QStringList classes);

} // namespace fairground
