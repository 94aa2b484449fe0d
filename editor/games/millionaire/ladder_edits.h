#pragma once

// The edits of the ladder that touch more than one value. Each leaves valid numbers valid, and does nothing
// at the limit of how many there may be.

#include "games/millionaire/millionaire.h"

namespace fairground {

/// Drops the highest steps, or adds steps that each double the last.
void resizeLadder(Ladder& ladder, int steps);

} // namespace fairground
