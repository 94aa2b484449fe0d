#pragma once

#include "typeset/formula.h"

#include <QJsonArray>

namespace fairground {

/// Gives the formula its size and outlines, from what `resources/formulas/shapes.js` describes.
void addInks(Formula& formula, const QJsonArray& box, const QJsonArray& shapes);

/// The width of letters that TeX's fonts lack, in TeX's ems.
[[nodiscard]] double widthOfLetters(const QString& text);

} // namespace fairground
