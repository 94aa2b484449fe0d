#pragma once

#include "questions/search.h"
#include "session/match_file.h"

namespace fairground::test {

/// With the options in the pack's order, so that option 1 of a `question` is the right one.
[[nodiscard]] Pack unshuffled(Pack pack);

[[nodiscard]] SessionPlan planOf(const Pack& pack, const MatchRules& rules, quint64 seed = 1);

/// Takes the moves of “answer 1, next”, and stops at the first that is refused, which it returns.
[[nodiscard]] QString playMoves(History& history, const QString& moves);

/// All that tells two sessions of one plan apart. A classic game's is what `replay` prints.
[[nodiscard]] QJsonObject stateOf(const Session& session, const Wording& wording = {});

/// One of all the moves that there are, mostly one that fits. It may be refused.
[[nodiscard]] Move anyMove(const Session& session, Random& random);

} // namespace fairground::test
