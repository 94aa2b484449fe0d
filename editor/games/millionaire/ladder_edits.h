#pragma once

// Edits of the ladder that change more than one value. They keep valid numbers valid.

#include "games/millionaire/millionaire.h"

namespace fairground {

/// Drops the highest steps, or adds steps that each double the last.
void resizeLadder(Ladder& ladder, int steps);

} // namespace fairground
