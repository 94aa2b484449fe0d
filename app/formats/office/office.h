#pragma once

#include "formats/archive.h"
#include "formats/markup/tree.h"
#include "formats/sheets/table.h"
#include "formats/typed/page.h"

// Reads office documents as tables and lines.
namespace fairground {

[[nodiscard]] QList<Table> readXlsx(const Archive& archive, ImportBuilder& builder);

/// From `content.xml`, or from a flat file.
[[nodiscard]] QList<Table> readOds(const QByteArray& content, ImportBuilder& builder);

struct WordDocument {
    Page page;                                         ///< The whole document, with table rows as lines.
    QList<Table> tables;                               ///< The outermost ones.
    QList<std::pair<qsizetype, qsizetype>> tableLines; ///< Each table's first line and line count.
};

[[nodiscard]] WordDocument readDocx(const Archive& archive, ImportBuilder& builder);

/// The main part of an Office Open XML package, such as `xl/workbook.xml`. Empty for any other archive.
[[nodiscard]] QString mainPart(const Archive& archive);

/// The files that a part refers to, by id and also by the last word of their type, such as `styles`.
[[nodiscard]] QHash<QString, QString> relationsOf(const Archive& archive, const QString& part);

/// Counts the rows with several cells in a sheet's XML. If they exceed the question limit plus a header,
/// refuses the import and returns false. This is much faster than parsing the sheet.
bool checkRowLimit(const QByteArray& xml, QByteArrayView rowEnd, QByteArrayView cellEnd,
                   ImportBuilder& builder);

/// Refuses the import if the reader found an error in that part.
void checkPart(const XmlReader& reader, const QString& part, ImportBuilder& builder);

} // namespace fairground
