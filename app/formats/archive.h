#pragma once

#include "formats/import_builder.h"

#include <memory>

struct zip;

namespace fairground {

/// A zip file in memory. Nothing of it is ever written to disk.
class Archive {
public:
    /// Calls `builder.refuse` if the archive is damaged, or exceeds the size limit when unpacked.
    Archive(QByteArray bytes, ImportBuilder& builder);

    [[nodiscard]] static bool recognises(const QByteArray& bytes) { return bytes.startsWith("PK\x03\x04"); }

    /// The file names, without macOS metadata (`__MACOSX/`).
    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] bool has(const QString& name) const { return m_indexes.contains(name.toLower()); }

    /// Empty if there is no such file. If it cannot be unpacked, the import is refused.
    [[nodiscard]] QByteArray read(const QString& name) const;

    /// Resolves `address` relative to the file `from`.
    [[nodiscard]] static QString resolve(const QString& from, const QString& address);

    Q_DECLARE_TR_FUNCTIONS(Archive)

private:
    void list();

    QByteArray m_bytes;
    ImportBuilder& m_builder;
    std::shared_ptr<zip> m_zip;
    QStringList m_names;
    QHash<QString, quint64> m_indexes; ///< By name in lower case.
};

} // namespace fairground
