#include "editor/games/millionaire/ladder_table.h"
#include "editor/games/rules_columns.h"

namespace fairground {
namespace {

RulesColumns ladderColumns(const QString& /*translation*/)
{
    RulesColumns columns{
        amountColumn(
            //: A column of a table of a game's numbers
            Rules::tr("Prize"), [](auto& pack, int row) -> auto& {
                return pack.games.template of<MillionaireNumbers>().ladder[row].value;
            }),
        storedColumn(
            //: A column: whether this prize is kept after a wrong answer
            RulesColumn::Kind::Check, Rules::tr("Safe step"), "safe", [](auto& pack, int row) -> auto& {
                return pack.games.template of<MillionaireNumbers>().ladder[row].safe;
            }),
        resultColumn(Rules::tr("A wrong answer pays"),
                     [](const Pack& pack, int row) {
                         return typedAmount(pack,
                                            safeAmount(pack.games.of<MillionaireNumbers>().ladder, row));
                     }),
        //: A column of a table of a game's numbers
        resultColumn(Rules::tr("Question"), [](const Pack& pack, int row) {
            const int steps = static_cast<int>(pack.games.of<MillionaireNumbers>().ladder.size());
            return pack.shuffling().questions
                       ? difficultyChoices()[difficultyChoice(difficultyAt(row, steps))]
                       : QLocale().toString(row + 1);
        })};
    columns[1].shown = [](const Pack& pack, int row) {
        //: Of a step of the ladder, beside its check box
        return pack.games.of<MillionaireNumbers>().ladder[row].safe ? Rules::tr("Safe") : QString();
    };
    return columns;
}

} // namespace

RulesLayout ladderLayout()
{
    return {stepPart, [](const Pack& pack) { return pack.games.of<MillionaireNumbers>().ladder.size(); },
            ladderColumns};
}

} // namespace fairground
