#pragma once

#include "formats/sheets/layout.h"

namespace fairground {

/// One question's cells, whether they stand in a row, in one cell, or one below the other.
struct Entry {
    const Row* row = nullptr; ///< That of the question's text.
    QStringList options = {}; ///< With the empty ones, so that a key can count them.
    QList<double> ticks = {};
    QList<quint32> looks = {};
    bool plain = false; ///< Its type says that nothing in it is markup or a label.
};

[[nodiscard]] QList<Entry> entriesOf(const Table& table, const Layout& layout);

/// Everything of the entry but which option is right. Empty options stay, in their places.
[[nodiscard]] ParsedQuestion foundOf(const Entry& entry, const Table& table, const Layout& layout,
                                     ImportBuilder& builder);

/// Takes `A) `, `B) ` and so on off options that all have them, in order.
void takeLabels(QStringList& options);

} // namespace fairground
