#pragma once

#include "core/random.h"
#include "games/game.h"

namespace fairground {

/// A short name for a question that survives reordering and translating its pack.
[[nodiscard]] QString questionKey(const Question& question);

/// The third of a ladder in which the step, counted from 0, lies.
[[nodiscard]] Difficulty difficultyAt(int step, int steps);

/// The playable questions of each difficulty, in the order in which their turns come.
[[nodiscard]] QList<QList<int>> queueUp(const GameSetup& setup, Random& random);

/// How much to take from each difficulty's stock. Each serves its own wants before it lends to a neighbour
/// that has run out.
[[nodiscard]] QList<qsizetype> shareOut(QList<qsizetype> wanted, const QList<qsizetype>& stock);

/// One question for each player at each step, step by step, as positions in the pack. They run from easy
/// to hard; within a difficulty the unasked come first, at random, then those asked longest ago. A bank
/// with fewer questions than that starts again from its first.
[[nodiscard]] QList<int> dealQuestions(const GameSetup& setup, int steps, Random& random);

/// The options' positions in the pack, in the order to show them. Respects pins and a locked order.
[[nodiscard]] QList<int> orderOptions(const Question& question, bool shuffle, Random& random);

/// The same for a question that has not been through `prepareForShuffling`.
[[nodiscard]] QList<int> orderOptionsSafely(const Question& question, bool shuffle, Random& random);

} // namespace fairground
