#pragma once

#include "formats/sheets/layout.h"

namespace fairground {

/// One question's cells, whether they are in one row, in one cell, or in one column.
struct Entry {
    const Row* row = nullptr; ///< The row with the question's text.
    QStringList options = {}; ///< Includes empty ones, since a key may count them.
    QList<double> ticks = {};
    QList<quint32> styleKeys = {};
    bool plain = false; ///< Its type says that nothing in it is markup or a label.
};

[[nodiscard]] QList<Entry> entriesOf(const Table& table, const Layout& layout);

/// Converts the entry, but does not mark the right option. Empty options keep their positions.
[[nodiscard]] ParsedQuestion parseEntry(const Entry& entry, const Table& table, const Layout& layout,
                                        ImportBuilder& builder);

/// Removes `A) `, `B) ` and so on, if all the options have them in order.
void takeLabels(QStringList& options);

} // namespace fairground
