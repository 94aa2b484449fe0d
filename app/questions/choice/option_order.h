#pragma once

#include "questions/choice/choice.h"

namespace fairground {

/// Pins an option such as “All of the above”, and locks the order for one such as “A and B”, so that
/// shuffling changes the meaning of neither.
void protectOrder(Choice& choice);

/// With only the pins and the lock that its wording calls for.
[[nodiscard]] Choice withAutomaticOrder(Choice choice);

} // namespace fairground
