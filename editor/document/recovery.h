#pragma once

#include "editor/document/background_job.h"
#include "editor/document/recovery_file.h"

namespace fairground {

/// Keeps a copy of a document's unsaved work in a separate file, which remains only after a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The document and its source must outlive this.
    Recovery(Document& document, const PackSource& source, QString file);

    [[nodiscard]] QString file() const { return m_file.path(); }
    [[nodiscard]] bool idle() const { return m_job.idle(); }

    /// Deletes the copy. Call it when the work has been saved or discarded.
    void discard();

    /// Writes the copy synchronously, for when the process is about to be ended.
    void writeNow();

    [[nodiscard]] static QString newFilePath(const QString& folder);

    /// Newest first.
    [[nodiscard]] static QStringList filesIn(const QString& folder);

signals:
    /// Emitted once, and not again until a write has succeeded.
    void failed(const QString& reason);

private:
    [[nodiscard]] BackgroundJob::Work prepareWrite();

    Document& m_document;
    const PackSource& m_source;
    RecoveryFile m_file; ///< Only the job may use it while the job runs.
    bool m_failing = false;
    BackgroundJob m_job;
};

} // namespace fairground
