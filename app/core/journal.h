#pragma once

#include "core/files.h"

namespace fairground {

/// A file that only grows, by whole lines, so that a crash can cut off no more than the last.
class Journal {
public:
    /// Writes nothing yet.
    Journal(QString path, QByteArray bytes);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

    void add(const QByteArray& line) { m_bytes += line + '\n'; }

    /// Tells what the file holds, and whether any of that had to be left out.
    void noteFile(const QByteArray& held, bool damaged);

    /// Writes all that the file lacks, so that one success makes up for any earlier failures. A damaged file
    /// is first copied to `NAME.damaged`.
    [[nodiscard]] std::optional<FileFault> save();

private:
    QString m_path;
    QByteArray m_bytes;
    qsizetype m_written = 0;
    bool m_damaged = false;
};

} // namespace fairground
