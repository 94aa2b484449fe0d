#pragma once

#include "editor/document/background_job.h"
#include "editor/document/recovery_file.h"

namespace fairground {

/// Keeps a copy of a document's unsaved work in a file of its own, which only a crash leaves behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The document and its source must outlive this.
    Recovery(Document& document, const PackSource& source, QString file);

    [[nodiscard]] QString file() const { return m_file.path(); }
    [[nodiscard]] bool idle() const { return m_job.idle(); }

    /// For when the work has been saved or given up.
    void discard();

    /// For when the process is about to be ended.
    void writeNow();

    [[nodiscard]] static QString freshFile(const QString& folder);

    /// The latest first.
    [[nodiscard]] static QStringList filesIn(const QString& folder);

signals:
    /// Once, until a copy has been written again.
    void failed(const QString& reason);

private:
    [[nodiscard]] BackgroundJob::Work writing();

    Document& m_document;
    const PackSource& m_source;
    RecoveryFile m_file; ///< The job's, while that runs.
    bool m_failing = false;
    BackgroundJob m_job;
};

} // namespace fairground
