#pragma once

#include "formats/sheets/table.h"

namespace fairground {

/// Parses CSV and similar formats. Rows are numbered as in a spreadsheet, from `firstNumber`. A stray
/// quotation mark is kept as text, and never merges the following rows into its field.
[[nodiscard]] Table parseDelimited(QStringView text, QChar separator, ImportBuilder& builder,
                                   int firstNumber = 1);

/// Parses flashcards: a term and a definition, split at the first `between`, with no quoting.
[[nodiscard]] Table parseCards(QStringView text, const QString& between, const QString& betweenCards,
                               ImportBuilder& builder);

} // namespace fairground
