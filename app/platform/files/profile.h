#pragma once

#include <QStringList>

namespace fairground {

/// Where a user's files are kept.
struct Profile {
    QString settingsFolder;
    QString dataFolder;
    QStringList sharedFolders = {}; ///< The data folders of every user of the computer.
    bool portable = false;          ///< The folders travel with the program.

    /// The system's standard places, unless the program's folder holds a file named `portable`. Then they are
    /// its subfolder `data`, or if that cannot be written, it is one of the shared folders.
    [[nodiscard]] static Profile forProgramIn(const QString& programFolder);
};

} // namespace fairground
