#pragma once

#include "editor/document/pack_source.h"

namespace fairground {

struct RecoveredPack {
    SourcedPack sourced;
    bool whole = true; ///< False if the last edits could not be read.
};

/// The file of a recovery copy: a whole pack, and after it a record of what changed at each later write.
/// `docs/architecture.md` has the format. Use it on one thread at a time.
class RecoveryFile {
public:
    explicit RecoveryFile(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] const QString& path() const { return m_path; }

    /// `packSize` is the approximate size of the draft as a pack file.
    [[nodiscard]] std::optional<FileFault> write(const Draft& draft, const PackSource& source,
                                                 qint64 packSize);
    void remove();

    [[nodiscard]] static std::variant<RecoveredPack, Problems> read(const QString& path);

private:
    QString m_path;
    std::optional<Draft> m_written; ///< The draft that the file holds, if known.
    qint64 m_size = 0;
};

} // namespace fairground
