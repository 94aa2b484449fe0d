#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace fairground {

/// Work on another thread that follows a stream of edits. It runs at most once at a time, starts no later
/// than `delay` after a request or after the run before, and never queues up.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Finish = std::function<void()>;  ///< Called on the job's own thread, unless it was cancelled.
    using Work = std::function<Finish()>;  ///< Called on the other thread.
    using Prepare = std::function<Work()>; ///< Called on the job's own thread, to copy what the work needs.

    BackgroundJob(std::chrono::milliseconds delay, Prepare prepare);
    ~BackgroundJob() override { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void request();

    /// Waits for a run that has started, and drops its result and any request.
    void cancel();

    [[nodiscard]] bool idle() const { return !m_running && !m_wanted; }

private:
    void start();

    Prepare m_prepare;
    QTimer m_delay;
    QThreadPool m_thread;
    QFutureWatcher<Finish> m_work;
    bool m_running = false;
    bool m_wanted = false;
};

} // namespace fairground
