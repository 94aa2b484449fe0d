#pragma once

#include <QString>

class QFileDevice;

// Waits until the drive itself has what was written, so that a power cut or an unplugged drive cannot lose
// it. A file system that has no way to do that counts as a success. After a failure `errno` tells why.
namespace fairground {

[[nodiscard]] bool syncFile(QFileDevice& file);

/// For the names in the folder: a file that was made, renamed or removed.
[[nodiscard]] bool syncFolder(const QString& path);

} // namespace fairground
