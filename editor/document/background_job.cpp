#include "editor/document/background_job.h"

#ifdef Q_OS_LINUX
#include <QtConcurrentRun>
#include <sys/resource.h>
#endif

namespace fairground {
namespace {

/// Linux ignores Qt's thread priorities, except the idle one, which would starve the job on a busy computer.
void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, 0, 8); // On Linux this affects only the calling thread.
#endif
}

} // namespace

BackgroundJob::BackgroundJob(std::chrono::milliseconds delay, Prepare prepare) : m_prepare(std::move(prepare))
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (!std::exchange(m_running, false))
            return;
        m_watcher.future().takeResult()();
        start();
    });
    connect(&m_delay, &QTimer::timeout, this, &BackgroundJob::start);
}

void BackgroundJob::request()
{
    if (!std::exchange(m_requested, true))
        m_delay.start();
}

void BackgroundJob::cancel()
{
    m_delay.stop();
    m_thread.waitForDone();
    m_running = m_requested = false;
}

void BackgroundJob::start()
{
    if (m_running || !m_requested || m_delay.isActive())
        return;
    m_requested = false;
    m_running = true;
    m_watcher.setFuture(QtConcurrent::run(&m_thread, [work = m_prepare()] {
        lowerThreadPriority();
        return work();
    }));
}

} // namespace fairground
