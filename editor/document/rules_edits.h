#pragma once

#include "pack/pack.h"

// The edits of the games' numbers that touch more than one value. Each leaves sound numbers sound, and
// does nothing at the limit of how many there may be.
namespace fairground {

/// The ids of the tokens that have a drawing, from the humblest.
[[nodiscard]] QStringList drawnTokens();

/// The drawing that the stage gives each token: its own, or else one that is spare. Empty if none is.
[[nodiscard]] QStringList tokenDrawings(const DoorsRules& rules);

void addDoor(DoorsRules& rules);
void removeDoor(DoorsRules& rules, int index);

/// The new token takes its share from the largest one.
void addToken(DoorsRules& rules);

/// Its share goes to a neighbour, and so do the doors that asked for it.
void removeToken(DoorsRules& rules, int index);

/// Gives the token another id. One that has that id gets this one's. Doors keep their place in the order.
void setTokenId(DoorsRules& rules, int index, const QString& id);

/// The same proportions, adding up to the whole wheel. Unchanged if a share is not above zero.
[[nodiscard]] DoorsRules withWholeWheel(DoorsRules rules);

/// The door whose expected value leads all others by more than a tenth, or -1. Levels multiply every
/// door alike, so it leads at each.
[[nodiscard]] int bestBet(const DoorsRules& rules);

/// Splits the widest ring.
void addRing(DartsRules& rules);
void removeRing(DartsRules& rules, int index);

/// The nearest whole radius at which the ring stays between its neighbours.
void dragRing(DartsRules& rules, int index, double radius);

/// Drops the highest steps, or adds steps that each double the last.
void resizeLadder(Ladder& ladder, int steps);

} // namespace fairground
