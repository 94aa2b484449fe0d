#include "platform/files/profile.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace fairground {
namespace {

/// Tests by writing, since a folder's attributes are unreliable on Windows and on network drives.
bool canBeWritten(const QString& folder)
{
    return QDir().mkpath(folder) && QTemporaryFile(folder + "/XXXXXX").open();
}

} // namespace

Profile Profile::forProgramIn(const QString& programFolder)
{
    Profile profile{QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
                    QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                    QStandardPaths::standardLocations(QStandardPaths::AppDataLocation)};
    profile.sharedFolders.removeAll(profile.dataFolder);
    if (!QFileInfo(programFolder + "/portable").isFile())
        return profile;

    const QString beside = QDir(programFolder).filePath("data");
    profile.sharedFolders.removeAll(beside); // Qt lists it on Windows.
    if (canBeWritten(beside))
        return {beside, beside, profile.sharedFolders, true};
    profile.sharedFolders.prepend(beside);
    return profile;
}

} // namespace fairground
