#pragma once

#include "platform/files/files.h"

#include <QList>

namespace fairground {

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
