#pragma once

#include "formats/import_builder.h"

// What the two halves of the GIFT reader share.
namespace fairground::gift {

/// The first `wanted` from there on that no backslash escapes, or -1.
[[nodiscard]] qsizetype findUnescaped(QStringView text, QStringView wanted, qsizetype from = 0);

/// The first brace that opens answers, and is not one of TeX or of a set, or -1.
[[nodiscard]] qsizetype findAnswers(QStringView text, qsizetype from = 0);

/// The first brace from there on that closes `depth` open ones, or -1. `depth` is left at what is still open.
[[nodiscard]] qsizetype findClosing(QStringView text, qsizetype from, int& depth);

/// Escapes the formulas that were typed as plain TeX, which would lose their `\\` and `\{`. Sets `doubtful`
/// if an escaped brace might be either, and takes it for a set's.
[[nodiscard]] QString withTexEscaped(QStringView block, bool& doubtful);

/// One question's source, without its comments.
void readQuestion(QStringView block, ParsedQuestion found, ImportBuilder& builder,
                  const ImportBuilder::Fetch& fetch);

} // namespace fairground::gift
