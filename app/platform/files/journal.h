#pragma once

#include "platform/files/files.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace fairground {

/// A private file that only grows, by whole lines, so that a crash can cut off no more than the last. A copy
/// is cheap, and can be saved on another thread.
class Journal {
public:
    /// Writes nothing yet.
    Journal(QString path, QByteArray bytes);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

    /// How many of the bytes would survive a power cut.
    [[nodiscard]] qsizetype savedSize() const { return m_file.saved; }
    [[nodiscard]] bool isSaved() const { return m_file.saved == m_bytes.size(); }

    void add(const QByteArray& line) { m_bytes += line + '\n'; }

    /// Records that the bytes were loaded from a file containing `held`, and whether any of it was skipped.
    void setLoadedFrom(const QByteArray& held, bool damaged);

    /// Writes all that the file lacks, so that one success makes up for any earlier failures. A damaged file
    /// is first copied to `NAME.damaged`.
    [[nodiscard]] std::optional<FileFault> save();

    /// Takes over the file's state from a copy that has been saved.
    void noteSaveOf(const Journal& copy) { m_file = copy.m_file; }

private:
    struct FileState {
        qsizetype saved = 0;
        bool appendable = false; ///< It holds exactly the saved bytes.
        bool damaged = false;
    };

    [[nodiscard]] std::optional<FileFault> rewrite();

    QString m_path;
    QByteArray m_bytes;
    FileState m_file;
};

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
