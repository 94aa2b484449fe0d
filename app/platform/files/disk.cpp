#include "platform/files/disk.h"

#include <QDir>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace fairground {
namespace {

#ifdef Q_OS_WIN

bool flush(HANDLE handle)
{
    if (FlushFileBuffers(handle))
        return true;
    const DWORD error = GetLastError();
    errno = error == ERROR_DISK_FULL ? ENOSPC : EIO;
    return error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED || error == ERROR_ACCESS_DENIED ||
           error == ERROR_INVALID_PARAMETER || error == ERROR_INVALID_HANDLE;
}

#else

bool flush(int descriptor)
{
#ifdef Q_OS_DARWIN
    // There fsync leaves the data in the drive's own cache. Network drives refuse this call.
    if (::fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

#endif

} // namespace

bool syncFile(QFileDevice& file)
{
#ifdef Q_OS_WIN
    return file.flush() && flush(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())));
#else
    return file.flush() && flush(file.handle());
#endif
}

bool syncFolder(const QString& path)
{
    // A drop folder can be written to but not opened, which counts as success.
#ifdef Q_OS_WIN
    const HANDLE folder = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_WRITE,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (folder == INVALID_HANDLE_VALUE)
        return QFileInfo(path).isDir();
    const bool synced = flush(folder);
    CloseHandle(folder);
#else
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return errno == EACCES || errno == EPERM;
    const bool synced = flush(folder);
    ::close(folder);
#endif
    return synced;
}

} // namespace fairground
