#include "support/disk_watch.h"

#include "support/suite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMutex>
#include <QThread>
#include <QWaitCondition>

#ifdef Q_OS_LINUX
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace fairground::test {
namespace {

struct Disk {
    QMutex mutex;
    QWaitCondition released;
    bool watched = false;
    bool held = false;
    QString refused;
    QStringList synced;
    QStringList syncedByTheWindow;
};

Disk& disk()
{
    static Disk state;
    return state;
}

[[maybe_unused]] bool allowsSync(int descriptor)
{
    const QMutexLocker lock(&disk().mutex);
    if (!disk().watched)
        return true;
    const bool onWindowThread = QThread::currentThread() == qApp->thread();
    while (disk().held && !onWindowThread)
        disk().released.wait(&disk().mutex);
    const QString path = QFileInfo("/proc/self/fd/" + QString::number(descriptor)).symLinkTarget();
    if (!disk().refused.isEmpty() && path.contains(disk().refused))
        return false;
    disk().synced.append(path);
    if (onWindowThread)
        disk().syncedByTheWindow.append(path);
    return true;
}

} // namespace

DiskWatch::DiskWatch()
{
    const QMutexLocker lock(&disk().mutex);
    disk().watched = true;
    disk().synced.clear();
    disk().syncedByTheWindow.clear();
}

DiskWatch::~DiskWatch()
{
    refuse({});
    hold(false);
    const QMutexLocker lock(&disk().mutex);
    disk().watched = false;
}

QStringList DiskWatch::synced()
{
    const QMutexLocker lock(&disk().mutex);
    return disk().synced;
}

QStringList DiskWatch::syncedByTheWindow()
{
    const QMutexLocker lock(&disk().mutex);
    return disk().syncedByTheWindow;
}

void DiskWatch::hold(bool held)
{
    const QMutexLocker lock(&disk().mutex);
    disk().held = held;
    disk().released.wakeAll();
}

void DiskWatch::refuse(const QString& part)
{
    const QMutexLocker lock(&disk().mutex);
    disk().refused = part;
}

qint64 DiskWatch::bytesWritten()
{
    return QString::fromLatin1(readFile("/proc/self/io"))
        .section("wchar:", 1)
        .section(u'\n', 0, 0)
        .toLongLong();
}

} // namespace fairground::test

#ifdef Q_OS_LINUX
// The program's own definition takes the place of the C library's.
extern "C" int fsync(int descriptor) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    if (fairground::test::allowsSync(descriptor))
        return static_cast<int>(syscall(SYS_fsync, descriptor));
    errno = ENOSPC;
    return -1;
}
#endif
