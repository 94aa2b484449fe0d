#pragma once

// The edits of the doors and the wheel that touch more than one value. Each leaves valid numbers valid, and
// does nothing at the limit of how many there may be.

#include "games/doors/doors.h"

namespace fairground {

void addDoor(DoorsNumbers& rules);
void removeDoor(DoorsNumbers& rules, int index);

/// The new token takes its share from the largest one.
void addToken(DoorsNumbers& rules);

/// Its share goes to a neighbour, and so do the doors that asked for it.
void removeToken(DoorsNumbers& rules, int index);

/// Gives the token another id. One that has that id gets this one's. Doors keep their place in the order.
void setTokenId(DoorsNumbers& rules, int index, const QString& id);

/// The same proportions, adding up to the whole wheel. Unchanged if a share is not above zero.
[[nodiscard]] DoorsNumbers withWholeWheel(DoorsNumbers rules);

/// The door whose expected value leads all others by more than a tenth, or -1. Levels multiply every
/// door alike, so it leads at each.
[[nodiscard]] int bestBet(const DoorsNumbers& rules);

} // namespace fairground
