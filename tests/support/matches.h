#pragma once

#include "session/match_file.h"

namespace fairground::test {

/// With the options in the pack's order, so that option 1 of a `question` is the right one.
[[nodiscard]] Pack unshuffled(Pack pack);

[[nodiscard]] MatchPlan planOf(const Pack& pack, const MatchRules& rules, quint64 seed = 1);

/// Takes the moves of “answer 1, next”, and stops at the first that is refused, which it returns.
[[nodiscard]] QString playMoves(History& history, const QString& moves);

/// One of all the moves that there are, mostly one that fits. It may be refused.
[[nodiscard]] Move anyMove(const Match& match, Random& random);

} // namespace fairground::test
