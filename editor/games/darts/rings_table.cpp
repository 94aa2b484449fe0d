#include "editor/games/darts/rings_table.h"
#include "editor/games/rules_columns.h"

namespace fairground {
namespace {

RulesColumns ringColumns(const QString& /*translation*/)
{
    return {
        numberColumn(
            //: A column of a table of a game's numbers
            Rules::tr("Radius"), "radius", {3, boardRadius / boardScale}, [](auto& pack, int row) -> auto& {
                return pack.games.template of<DartsNumbers>().rings[row].radius;
            }),
        numberColumn(
            //: A column of a table of a game's numbers
            Rules::tr("Points"), "points", {0, limits::ringPoints.most}, [](auto& pack, int row) -> auto& {
                return pack.games.template of<DartsNumbers>().rings[row].points;
            }),
        storedColumn(
            //: A column of a table of a game's numbers
            RulesColumn::Kind::Colour, Rules::tr("Colour"), "colour", [](auto& pack, int row) -> auto& {
                return pack.games.template of<DartsNumbers>().rings[row].colour;
            }),
        resultColumn(Rules::tr("Chance"), [](const Pack& pack, int row) {
            const double chance = ringChance(pack.games.of<DartsNumbers>(), row);
            return chance > 0 ? showPercent(chance, 2) : QString("–");
        })};
}

} // namespace

RulesLayout ringsLayout()
{
    return {ringPart, [](const Pack& pack) { return pack.games.of<DartsNumbers>().rings.size(); },
            ringColumns};
}

} // namespace fairground
