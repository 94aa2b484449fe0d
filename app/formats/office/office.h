#pragma once

#include "formats/archive.h"
#include "formats/markup/tree.h"
#include "formats/sheets/table.h"
#include "formats/typed/page.h"

// The files of office programs, as tables and lines.
namespace fairground {

[[nodiscard]] QList<Table> readXlsx(const Archive& archive, ImportBuilder& builder);

/// From `content.xml`, or from a flat file.
[[nodiscard]] QList<Table> readOds(const QByteArray& content, ImportBuilder& builder);

struct WordDocument {
    Page page;           ///< All of it, with the tables' rows as lines.
    QList<Table> tables; ///< The outermost ones.
    QList<std::pair<qsizetype, qsizetype>>
        tableLines; ///< Where each starts among the lines, and how many it has.
};

[[nodiscard]] WordDocument readDocx(const Archive& archive, ImportBuilder& builder);

/// The main part of an Office Open XML package, such as `xl/workbook.xml`. Empty for any other archive.
[[nodiscard]] QString mainPart(const Archive& archive);

/// The files that a part refers to, by id and also by the last word of their type, such as `styles`.
[[nodiscard]] QHash<QString, QString> relationsOf(const Archive& archive, const QString& part);

/// Whether a sheet's XML has no more rows of several cells than a header and the limit of questions. If it
/// has, the builder is refused in a fraction of the time that reading it would take.
bool hasRoomForRows(const QByteArray& xml, QByteArrayView rowEnd, QByteArrayView cellEnd,
                    ImportBuilder& builder);

/// Refuses the builder if the reader has met a fault in that part.
void checkPart(const XmlReader& reader, const QString& part, ImportBuilder& builder);

} // namespace fairground
