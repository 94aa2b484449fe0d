#pragma once

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace fairground {

/// Runs work on another thread after edits. Only one run is active at a time, and requests are merged, not
/// queued. A run starts no later than `delay` after a request or after the previous run.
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

    [[nodiscard]] bool idle() const { return !m_running && !m_requested; }

private:
    void start();

    Prepare m_prepare;
    QTimer m_delay;
    QThreadPool m_thread;
    QFutureWatcher<Finish> m_watcher;
    bool m_running = false;
    bool m_requested = false;
};

} // namespace fairground
