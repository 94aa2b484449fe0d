#pragma once

#include "formats/import_builder.h"
#include <QCoreApplication>

namespace fairground {

/// A row that is not empty. Its cells are trimmed, and the last is not empty.
struct Row {
    int number = 0;
    QStringList cells = {};
    QList<quint32> looks = {}; ///< Equal for cells of the same font and fill. Empty if there are no styles.
    QList<std::pair<int, PictureLink>> pictures = {}; ///< Each with the column that it lies over.

    [[nodiscard]] const QString& cell(qsizetype column) const
    {
        static const QString none;
        return column >= 0 && column < cells.size() ? cells[column] : none;
    }
    [[nodiscard]] qsizetype filled() const { return cells.size() - cells.count(QString()); }

    /// Cells past the limit of columns are left out.
    void put(qsizetype column, QString text, quint32 look = 0);
};

struct Table {
    QString name = {};
    QList<Row> rows = {};
    bool hidden = false;
    qsizetype savedWidth = 0; ///< Of a text file's first full row, with the empty cells at its end.
    QList<Role> roles = {};   ///< Where the format itself says.
    bool html = false;        ///< Likewise.
    QString place = {};       ///< Tells it from the other tables of its sheet.
    qsizetype cells = 0;

    /// Unless the row is empty. False, after refusing, past the limits.
    bool append(Row row, ImportBuilder& builder);

    [[nodiscard]] qsizetype width() const;
    [[nodiscard]] Table transposed() const;
};

/// Rows beyond the limit of questions that a sheet may have for its titles and headers.
constexpr int spareRows = 1000;

struct Sheets {
    Q_DECLARE_TR_FUNCTIONS(Sheets)
};

} // namespace fairground
