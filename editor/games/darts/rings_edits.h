#pragma once

// The edits of the rings that touch more than one value. Each leaves valid numbers valid, and does nothing at
// the limit of how many there may be.

#include "games/darts/darts.h"

namespace fairground {

/// Splits the widest ring.
void addRing(DartsNumbers& rules);
void removeRing(DartsNumbers& rules, int index);

/// The nearest whole radius at which the ring stays between its neighbours.
void dragRing(DartsNumbers& rules, int index, double radius);

} // namespace fairground
