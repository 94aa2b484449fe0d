#include "editor/games/millionaire/ladder_edits.h"

namespace fairground {

void resizeLadder(Ladder& ladder, int steps)
{
    ladder.resize(qMin(ladder.size(), qsizetype{steps}));
    while (ladder.size() < steps) {
        const Amount doubled = ladder.isEmpty() ? wholeUnits(100) : 2 * ladder.last().value;
        ladder.append(Step{std::clamp(doubled, Amount{1}, wholeUnits(limits::amount))});
    }
}

} // namespace fairground
