#pragma once

#include "session/history.h"

// A match as the stage draws it. Teams, options and doors count from 1, and 0 is none.
namespace fairground {

/// What stays the same. It has the keys of the classic game's scenery too.
[[nodiscard]] QJsonObject matchScenery(const Match& match, const Wording& wording);

/// What changes. `doors` and `darts` have the keys of those games' classic states.
[[nodiscard]] QJsonObject matchState(const History& history, const Wording& wording);

[[nodiscard]] const char* phaseName(Match::Phase phase);

/// Points, or money in the pack's currency.
[[nodiscard]] QString formatScore(const Match& match, Amount score);

} // namespace fairground
