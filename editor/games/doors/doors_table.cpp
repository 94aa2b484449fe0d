#include "editor/games/doors/doors_table.h"
#include "editor/games/doors/doors_edits.h"
#include "editor/games/rules_columns.h"

namespace fairground {
namespace {

QString drawingOf(const Pack& pack, int rank)
{
    const QString drawing = tokenDrawings(pack.games.of<DoorsNumbers>()).value(rank);
    return drawing.isEmpty() ? drawing : ":/images/tokens/" + drawing + ".svg";
}

/// While the shares miss 100%, the figure is for the same proportions, and marked as such.
RulesColumn doorOdds(const QString& title, QString (*figure)(const Pack&, const DoorsNumbers&, const Door&))
{
    return resultColumn(title, [figure](const Pack& pack, int row) {
        const DoorsNumbers rules = withWholeWheel(pack.games.of<DoorsNumbers>());
        const Door& door = rules.doors[row];
        const auto hasShare = [](const Token& token) { return token.share > 0; };
        if (tokenRank(rules, door.token) < 0 ||
            !std::all_of(rules.tokens.begin(), rules.tokens.end(), hasShare))
            return QString("–");
        return (rules == pack.games.of<DoorsNumbers>() ? "" : "≈ ") + figure(pack, rules, door);
    });
}

RulesColumns doorColumns(const QString& translation)
{
    RulesColumns columns = nameColumns(
        translation,
        [](auto& pack, int row) -> auto& { return pack.games.template of<DoorsNumbers>().doors[row].name; },
        //: The name of a door that has been given none
        [](const Pack& /*pack*/, int row) { return Rules::tr("Door %L1").arg(row + 1); });
    columns += amountColumn(
        //: A column of a table of a game's numbers
        Rules::tr("Treasure"),
        [](auto& pack, int row) -> auto& { return pack.games.template of<DoorsNumbers>().doors[row].value; });
    const auto rank = [](const Pack& pack, int row) {
        return tokenRank(pack.games.of<DoorsNumbers>(), pack.games.of<DoorsNumbers>().doors[row].token);
    };
    columns += {.kind = RulesColumn::Kind::Choice,
                //: A column: the humblest token that opens the door
                .title = Rules::tr("Least token"),
                .field = "token",
                .value = rank,
                .set =
                    [](Pack& pack, int row, const QVariant& value) {
                        pack.games.of<DoorsNumbers>().doors[row].token =
                            pack.games.of<DoorsNumbers>().tokens.value(value.toInt()).id;
                    },
                .choices =
                    [](const Pack& pack, int /*row*/) {
                        QStringList choices;
                        for (const Token& token : pack.games.of<DoorsNumbers>().tokens)
                            choices.append(tokenName(token, {}).simplified());
                        return choices;
                    },
                .picture = [rank](const Pack& pack, int row) { return drawingOf(pack, rank(pack, row)); }};
    columns +=
        //: A column: a probability
        doorOdds(Rules::tr("Chance"), [](const Pack& /*pack*/, const DoorsNumbers& rules, const Door& door) {
            return showPercent(static_cast<double>(openingStops(rules, door)) / wheelStops, 1);
        });
    //: A column: the mean result, as in probability
    columns += doorOdds(Rules::tr("Expected value"),
                        [](const Pack& pack, const DoorsNumbers& rules, const Door& door) {
                            return typedAmount(pack, qRound64(expectedValue(rules, door) * amountScale));
                        });
    return columns;
}

RulesColumns tokenColumns(const QString& translation)
{
    RulesColumns columns{
        {.kind = RulesColumn::Kind::Choice,
         //: A column of a table of a game's numbers
         .title = Rules::tr("Token"),
         .field = "id",
         .value =
             [](const Pack& pack, int row) {
                 return static_cast<int>(
                     drawnTokens().indexOf(tokenDrawings(pack.games.of<DoorsNumbers>())[row]));
             },
         .set =
             [](Pack& pack, int row, const QVariant& value) {
                 setTokenId(pack.games.of<DoorsNumbers>(), row, drawnTokens().value(value.toInt()));
             },
         .choices =
             [](const Pack& /*pack*/, int /*row*/) {
                 QStringList choices;
                 for (const QString& id : drawnTokens())
                     choices.append(tokenName({id}, {}));
                 return choices;
             },
         .picture = drawingOf}};
    columns += nameColumns(
        translation,
        [](auto& pack, int row) -> auto& { return pack.games.template of<DoorsNumbers>().tokens[row].name; },
        [](const Pack& pack, int row) {
            return tokenName(pack.games.of<DoorsNumbers>().tokens[row], {}).simplified();
        });
    columns += numberColumn(
        Rules::tr("Share of the wheel"), "share", {1, 100}, [](auto& pack, int row) -> auto& {
            return pack.games.template of<DoorsNumbers>().tokens[row].share;
        });
    columns.last().shown = [](const Pack& pack, int row) {
        const int share = pack.games.of<DoorsNumbers>().tokens[row].share;
        return showPercent(static_cast<double>(share) / wheelStops, share % 10 == 0 ? 0 : 1);
    };
    return columns;
}

} // namespace

RulesLayout doorsLayout()
{
    return {doorPart, [](const Pack& pack) { return pack.games.of<DoorsNumbers>().doors.size(); },
            doorColumns};
}

RulesLayout tokensLayout()
{
    return {tokenPart,
            [](const Pack& pack) { return pack.games.of<DoorsNumbers>().tokens.size(); },
            tokenColumns,
            {Place::in(doorsPart).at("tokens"), "share"}};
}

} // namespace fairground
