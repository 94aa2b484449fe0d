#pragma once

#include <QString>

// Text that mixes directions. Everything here adds or removes invisible marks, and nothing else.
namespace fairground {

/// Keeps the text in its own direction, whatever stands around it.
[[nodiscard]] QString isolated(const QString& text);

/// The same, but only while the interface is right-to-left.
[[nodiscard]] QString inOwnDirection(const QString& text);

/// A right-to-left sentence whose `%1`, `%2` and so on will each keep their own direction, and which
/// starts on the right even if its first word is a Latin one.
[[nodiscard]] QString withIsolatedPlaceholders(const QString& pattern);

/// For showing a user's text. Each line takes its own direction, and inside a right-to-left line a formula, a
/// signed number or a sum in the digits 0 to 9 reads from the left, as it was typed.
[[nodiscard]] QString inReadingOrder(const QString& text);

/// The same for a cell of a table, which would otherwise give a text with no letters the window's direction.
[[nodiscard]] QString inCellOrder(const QString& text);

/// For file names and spreadsheet cells, where the marks must not be stored.
[[nodiscard]] QString withoutDirectionMarks(QString text);

/// By its first letter outside formulas, or `otherwise` if it has none.
[[nodiscard]] bool runsRightToLeft(const QString& text, bool otherwise);

} // namespace fairground
