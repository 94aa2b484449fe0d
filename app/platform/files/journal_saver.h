#pragma once

#include "platform/files/journal.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace fairground {

/// Saves journals on another thread. Lines that are added during one save go to the disk together in the
/// next. After a failure it keeps trying.
class JournalSaver : public QObject {
    Q_OBJECT

public:
    /// The journals must outlive it, and are saved in this order.
    explicit JournalSaver(QList<Journal*> journals);
    ~JournalSaver() override;
    Q_DISABLE_COPY_MOVE(JournalSaver)

    /// Call it after adding lines.
    void request();

    /// Waits for the disk.
    void saveNow();

    /// Tries one last time. No file is touched afterwards.
    void close();

    [[nodiscard]] bool isSaved() const;

    /// Why the last try has failed, or that the disk does not answer.
    [[nodiscard]] const std::optional<FileFault>& fault() const { return m_fault; }

signals:
    /// More is on the disk, or `fault` may have changed.
    void progressed();

private:
    struct Batch {
        QList<Journal> copies;
        std::optional<FileFault> fault = {};
    };

    void start();
    void finish();

    QList<Journal*> m_journals;
    bool m_running = false;
    QFutureWatcher<Batch> m_save;
    std::optional<FileFault> m_fault;
    bool m_closed = false;
    QTimer m_next;
    QTimer m_stallTimer;
    QThreadPool m_thread;
};

} // namespace fairground
