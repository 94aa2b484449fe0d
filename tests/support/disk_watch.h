#pragma once

#include <QStringList>

namespace fairground::test {

/// Stands between the program and Linux's `fsync` while it lives. One at a time.
class DiskWatch {
public:
    DiskWatch();
    ~DiskWatch();
    Q_DISABLE_COPY_MOVE(DiskWatch)

    /// The files and folders that were synced, in order, and those of them on the window's thread.
    [[nodiscard]] static QStringList synced();
    [[nodiscard]] static QStringList syncedByTheWindow();

    /// A slow disk: syncs on other threads wait until it is released.
    static void hold(bool held);

    /// A full disk: the syncs of paths with this in them fail. Empty for none.
    static void refuse(const QString& part);

    /// All that the process has handed to `write` so far.
    [[nodiscard]] static qint64 bytesWritten();
};

} // namespace fairground::test

#ifdef Q_OS_LINUX
#define NEED_LINUX() static_cast<void>(0)
#else
#define NEED_LINUX() QSKIP("This watches Linux's own calls")
#endif
