#pragma once

#include "formats/markup/tree.h"

// Typography that plain text has to spell out.
namespace fairground {

/// `²` for `2`. A text that Unicode cannot raise or lower is written `^(…)` or `_(…)`.
[[nodiscard]] QString raised(const QString& text);
[[nodiscard]] QString lowered(const QString& text);

/// MathML, or Word's own formulas, on one line: `(x+1)/2`, `√(x²+1)`. Sets `lost` if that loses something, as
/// of a matrix.
[[nodiscard]] QString formulaText(const Node& formula, bool& lost);

/// The same, but where something would be lost it is the TeX that the MathML carries, if it has any.
[[nodiscard]] QString mathMlText(const Node& formula, bool& lost);

/// The number of a list's item in the style `a`, `A`, `i` or `I`, or else in digits.
[[nodiscard]] QString listNumber(int number, const QString& style);

} // namespace fairground
