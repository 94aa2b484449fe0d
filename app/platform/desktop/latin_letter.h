#pragma once

#include <QKeyEvent>

namespace fairground {

/// For a key of another script's layout, such as Arabic: the letter that a QWERTY keyboard has in its
/// place, in lower case. For the top row of a layout whose digits need Shift, such as French: the digit.
/// Empty for any other key.
[[nodiscard]] QString latinLetterOf(const QKeyEvent& key);

} // namespace fairground
