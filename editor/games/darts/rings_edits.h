#pragma once

// Edits of the rings that change more than one value. Each keeps valid numbers valid, and does nothing if the
// number of rings would go out of range.

#include "games/darts/darts.h"

namespace fairground {

/// Splits the widest ring.
void addRing(DartsNumbers& rules);
void removeRing(DartsNumbers& rules, int index);

/// Sets the nearest whole radius at which the ring stays between its neighbours.
void dragRing(DartsNumbers& rules, int index, double radius);

} // namespace fairground
