#pragma once

#include "core/random.h"
#include "games/catalogue.h"

namespace fairground {

/// A stop of the wheel.
[[nodiscard]] inline int spinWheel(Random& random)
{
    return random.between(1, wheelStops);
}

/// The rank of the token whose sector holds `stop`, which runs from 1 (0.1%) to 1000 (100.0%).
[[nodiscard]] int tokenAt(const DoorsRules& rules, int stop);

[[nodiscard]] bool opens(const DoorsRules& rules, int rank, const Door& door);

/// What choosing the door adds to the total. Levels count from 1.
[[nodiscard]] Amount gain(const DoorsRules& rules, const Door& door, int level, bool won);

/// On how many of the wheel's stops the door opens.
[[nodiscard]] int openingStops(const DoorsRules& rules, const Door& door);

/// The average gain from choosing this door at level 1, in whole units.
[[nodiscard]] double expectedValue(const DoorsRules& rules, const Door& door);

/// The pack's name for the token, else the translated classic one, else its id.
[[nodiscard]] QString tokenName(const Token& token, const QString& translation);

[[nodiscard]] GameKind doorsKind();

} // namespace fairground
