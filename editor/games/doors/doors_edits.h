#pragma once

// Edits of the doors and the wheel that change more than one value. Each keeps valid numbers valid, and does
// nothing if the number of doors or tokens would go out of range.

#include "games/doors/doors.h"

namespace fairground {

void addDoor(DoorsNumbers& rules);
void removeDoor(DoorsNumbers& rules, int index);

/// The new token takes its share from the largest one.
void addToken(DoorsNumbers& rules);

/// A neighbour takes over the token's share and the doors that required it.
void removeToken(DoorsNumbers& rules, int index);

/// Changes the token's id, swapping ids with any token that already has it. Each door still requires the
/// token of the same rank.
void setTokenId(DoorsNumbers& rules, int index, const QString& id);

/// Scales the shares so that they add up to the whole wheel. Unchanged if a share is not above zero.
[[nodiscard]] DoorsNumbers withWholeWheel(DoorsNumbers rules);

/// The door whose expected value exceeds all others by more than a tenth, or -1. Levels multiply every door
/// equally, so the result holds at every level.
[[nodiscard]] int bestBet(const DoorsNumbers& rules);

} // namespace fairground
