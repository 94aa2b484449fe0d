#pragma once

#include "core/problem.h"
#include "pack/pack.h"

namespace fairground {

struct ValidationResult {
    Problems problems;
    QList<int> playable; ///< The questions that have no error and repeat no earlier one.
};

/// The one validator. An error in a question costs that question, and one in a game's numbers that game.
[[nodiscard]] ValidationResult validate(const Pack& pack);

} // namespace fairground
