#pragma once

#include "formats/sheets/table.h"

namespace fairground {

/// CSV and its kin. A row's number is that which a spreadsheet would show, from `firstNumber`. A stray
/// quotation mark is text, and never swallows the rows below.
[[nodiscard]] Table parseDelimited(QStringView text, QChar separator, ImportBuilder& builder,
                                   int firstNumber = 1);

/// Cards of a term and a definition, cut at the first `between`, with no quoting.
[[nodiscard]] Table parseCards(QStringView text, const QString& between, const QString& betweenCards,
                               ImportBuilder& builder);

} // namespace fairground
