#pragma once

#include <QKeyEvent>

namespace fairground {

/// For a key that typed a letter of another script, such as Arabic: the letter that a QWERTY keyboard has
/// in its place, in lower case. Empty for any other key.
[[nodiscard]] QString latinLetterOf(const QKeyEvent& key);

} // namespace fairground
