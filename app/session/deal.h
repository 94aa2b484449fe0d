#pragma once

#include "core/random.h"
#include "games/game.h"

namespace fairground {

struct Deal {
    QList<int> turns;  ///< Positions in the pack: one for each team, round by round.
    QList<int> spares; ///< A few that were not dealt, to stand in for skipped ones.
};

/// From 0 for easy to 2 for hard.
[[nodiscard]] int hardness(const Question& question);

/// Gives every team of a round a question of one difficulty, as far as the bank allows, and otherwise gives
/// the harder ones to those who have had it easiest. No question repeats while a whole round is unasked.
[[nodiscard]] Deal dealRounds(const GameSetup& setup, int rounds, Random& random);

/// Whether the difficulties of every team's questions add up to the same.
[[nodiscard]] bool isEven(const Pack& pack, const QList<int>& turns, int teams);

} // namespace fairground
