#pragma once

#include "core/random.h"
#include "pack/pack.h"

namespace fairground {

/// What a session is made from.
struct GameSetup {
    Pack pack;
    QList<int> playable; ///< The questions that are fit to ask.
    quint64 seed = 0;
    QStringList asked = {}; ///< Ids of the questions of earlier games, the longest ago first.
};

struct Deal {
    QList<int> turns;  ///< Positions in the pack: one for each team, round by round.
    QList<int> spares; ///< A few that were not dealt, to stand in for skipped ones.
};

/// Gives every team of a round a question of one difficulty, as far as the bank allows, and otherwise gives
/// the harder ones to those who have had it easiest. No question repeats while a whole round is unasked.
[[nodiscard]] Deal dealRounds(const GameSetup& setup, int teams, int rounds, Random& random);

/// Whether the difficulties of every team's questions add up to the same.
[[nodiscard]] bool isEven(const Pack& pack, const QList<int>& turns, int teams);

} // namespace fairground
