#pragma once

#include "pack/pack.h"

namespace fairground {

/// Pins an option such as “All of the above”, and locks the order for one such as “A and B”, so that
/// shuffling changes the meaning of neither.
void protectOrder(Question& question);

/// The position of “True”, if the only other option is “False”.
[[nodiscard]] std::optional<int> trueOption(const Question& question);

/// Makes a question fit to be shuffled: protects its order, and locks True before False.
void prepareForShuffling(Question& question);

/// With only the pins and the lock that its wording calls for.
[[nodiscard]] Question withAutomaticOrder(Question question);

} // namespace fairground
