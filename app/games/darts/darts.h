#pragma once

#include "games/catalogue.h"

#include <QPoint>

namespace fairground {

/// The smallest ring that holds the point, its line included, or -1 for a miss.
[[nodiscard]] int ringAt(const DartsRules& rules, QPoint point);

/// The ring's own area over that of the square in which darts land.
[[nodiscard]] double ringChance(const DartsRules& rules, int ring);
[[nodiscard]] double missChance(const DartsRules& rules);
[[nodiscard]] double expectedPoints(const DartsRules& rules);

[[nodiscard]] GameKind dartsKind();

} // namespace fairground
