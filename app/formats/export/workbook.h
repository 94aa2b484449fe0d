#pragma once

#include "platform/files/files.h"

#include <QList>

#include <functional>
#include <xlsxwriter.h>

namespace fairground {

/// The bytes of an Excel file whose sheets `fill` adds.
[[nodiscard]] std::variant<QByteArray, FileFault>
makeWorkbook(const std::function<void(lxw_workbook*)>& fill);

/// Stores it as text, even if it looks like a number or a formula.
void writeText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const QString& text,
               lxw_format* format);

[[nodiscard]] lxw_format* addTextFormat(lxw_workbook* book);
[[nodiscard]] lxw_format* addHeaderFormat(lxw_workbook* book);

/// A sheet of results. The first row is the header.
struct ResultSheet {
    struct Share {
        double value = 0;
        bool fine = false; ///< Shown with decimals.
    };

    using Cell = std::variant<QString, double, Share>;
    using Row = QList<Cell>;

    QString name;
    QList<Row> rows;
    QList<double> widths;
    bool charted = false; ///< Adds a bar chart of column 2, labelled by column 1.
};

/// Strings are stored as text, even if they look like numbers or formulas.
[[nodiscard]] std::variant<QByteArray, FileFault> tablesAsXlsx(const QString& title,
                                                               const QList<ResultSheet>& tables);

} // namespace fairground
