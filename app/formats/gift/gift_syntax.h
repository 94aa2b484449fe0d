#pragma once

#include "formats/import_builder.h"

// Shared by the source files of the GIFT reader.
namespace fairground::gift {

/// The position of the first unescaped `wanted` at or after `from`, or -1.
[[nodiscard]] qsizetype findUnescaped(QStringView text, QStringView wanted, qsizetype from = 0);

/// The position of the first brace that opens answers (not a TeX argument or a set), or -1.
[[nodiscard]] qsizetype findAnswers(QStringView text, qsizetype from = 0);

/// The position of the brace that closes `depth` open ones, or -1. Updates `depth` to the number still open.
[[nodiscard]] qsizetype findClosing(QStringView text, qsizetype from, int& depth);

/// Escapes formulas that were typed as plain TeX, which would otherwise lose their `\\` and `\{`. If `\{`
/// could be either a GIFT escape or the brace of a set, treats it as a set's and sets `doubtful`.
[[nodiscard]] QString withTexEscaped(QStringView block, bool& doubtful);

/// `block` is the source of one question, without comment lines.
void readQuestion(QStringView block, ParsedQuestion parsed, ImportBuilder& builder,
                  const ImportBuilder::Fetch& fetch);

} // namespace fairground::gift
