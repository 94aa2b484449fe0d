#pragma once

#include "core/problem.h"
#include "pack/pack.h"
#include <QCoreApplication>

namespace fairground {

struct Verdict {
    Problems problems;
    QList<int> playable; ///< The questions that have no error and repeat no earlier one.
};

/// The one validator. An error in a question costs that question, and one in a game's numbers that game.
[[nodiscard]] Verdict validate(const Pack& pack);

/// The parts of `validate` that concern one game's numbers.
[[nodiscard]] Problems validateDoors(const DoorsRules& rules);
[[nodiscard]] Problems validateDarts(const DartsRules& rules);
[[nodiscard]] Problems validateMillionaire(const MillionaireRules& rules);

/// Warns of each key that this version does not know, since it is most often a misspelt one.
void warnOfUnknownKeys(const QJsonObject& extra, const Place& place, Problems& problems);

struct Validation {
    Q_DECLARE_TR_FUNCTIONS(Validation)
};

} // namespace fairground
