#include "core/size_limits.h"
#include "editor/document/rules_edits.h"
#include "editor/games/rules_table.h"
#include "editor/models/names.h"
#include "games/darts/darts.h"
#include "games/doors/doors.h"
#include "games/millionaire/deal.h"
#include "games/millionaire/millionaire.h"

namespace fairground {
namespace {

using Kind = RulesColumn::Kind;
using Columns = QList<RulesColumn>;

struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

constexpr NumberKind amounts{2, limits::amount};

QString money(const Pack& pack, Amount amount)
{
    return formatAmount(amount, pack.currency, Cents::WhenNeeded, typingLocale());
}

/// `at` gives the value of a row of a pack, const or not.
template <typename At>
RulesColumn stored(Kind kind, const QString& title, const char* field, At at)
{
    return {kind, title, field, [at](const Pack& pack, int row) { return QVariant(at(pack, row)); },
            [at](Pack& pack, int row, const QVariant& value) {
                at(pack, row) = value.value<std::remove_reference_t<decltype(at(pack, row))>>();
            }};
}

template <typename At>
RulesColumn numbers(const QString& title, const char* field, NumberKind kind, At at)
{
    RulesColumn column = stored(Kind::Number, title, field, at);
    column.number = kind;
    return column;
}

template <typename At>
RulesColumn amountColumn(const QString& title, At at)
{
    RulesColumn column = numbers(title, "value", amounts, at);
    column.shown = [at](const Pack& pack, int row) { return money(pack, at(pack, row)); };
    return column;
}

template <typename At>
Columns names(const QString& translation, At at, const RulesColumn::Getter<QString>& standIn)
{
    const auto in = [&](const QString& tag, const QString& title) {
        return RulesColumn{
            Kind::Words,
            title,
            tag.isEmpty() ? "name" : "name " + tag,
            [at, tag](const Pack& pack, int row) { return QVariant(at(pack, row).written(tag)); },
            [at, tag](Pack& pack, int row, const QVariant& value) {
                at(pack, row).write(tag, value.toString());
            },
            standIn};
    };
    Columns columns{in({},
                       //: A column of a table of a game's numbers
                       Rules::tr("Name"))};
    if (!translation.isEmpty())
        columns.append(in(translation, languageName(translation)));
    return columns;
}

RulesColumn result(const QString& title, RulesColumn::Getter<QString> shown)
{
    return {.title = title, .shown = std::move(shown)};
}

QString drawingOf(const Pack& pack, int rank)
{
    const QString drawing = tokenDrawings(pack.doors).value(rank);
    return drawing.isEmpty() ? drawing : ":/images/tokens/" + drawing + ".svg";
}

/// While the shares miss 100%, the figure is for the same proportions, and marked as such.
RulesColumn doorOdds(const QString& title, QString (*figure)(const Pack&, const DoorsRules&, const Door&))
{
    return result(title, [figure](const Pack& pack, int row) {
        const DoorsRules rules = withWholeWheel(pack.doors);
        const Door& door = rules.doors[row];
        const auto hasShare = [](const Token& token) { return token.share > 0; };
        if (tokenRank(rules, door.token) < 0 ||
            !std::all_of(rules.tokens.begin(), rules.tokens.end(), hasShare))
            return QString("–");
        return (rules == pack.doors ? "" : "≈ ") + figure(pack, rules, door);
    });
}

Columns doorColumns(const QString& translation)
{
    Columns columns = names(
        translation, [](auto& pack, int row) -> auto& { return pack.doors.doors[row].name; },
        //: The name of a door that has been given none
        [](const Pack& /*pack*/, int row) { return Rules::tr("Door %L1").arg(row + 1); });
    columns += amountColumn(
        //: A column of a table of a game's numbers
        Rules::tr("Treasure"), [](auto& pack, int row) -> auto& { return pack.doors.doors[row].value; });
    const auto rank = [](const Pack& pack, int row) {
        return tokenRank(pack.doors, pack.doors.doors[row].token);
    };
    columns += {.kind = Kind::Choice,
                //: A column: the humblest token that opens the door
                .title = Rules::tr("Least token"),
                .field = "token",
                .value = rank,
                .set =
                    [](Pack& pack, int row, const QVariant& value) {
                        pack.doors.doors[row].token = pack.doors.tokens.value(value.toInt()).id;
                    },
                .choices =
                    [](const Pack& pack, int /*row*/) {
                        QStringList choices;
                        for (const Token& token : pack.doors.tokens)
                            choices.append(tokenName(token, {}).simplified());
                        return choices;
                    },
                .picture = [rank](const Pack& pack, int row) { return drawingOf(pack, rank(pack, row)); }};
    columns +=
        //: A column: a probability
        doorOdds(Rules::tr("Chance"), [](const Pack& /*pack*/, const DoorsRules& rules, const Door& door) {
            return showPercent(static_cast<double>(openingStops(rules, door)) / wheelStops, 1);
        });
    //: A column: the mean result, as in probability
    columns += doorOdds(Rules::tr("Expected value"),
                        [](const Pack& pack, const DoorsRules& rules, const Door& door) {
                            return money(pack, qRound64(expectedValue(rules, door) * amountScale));
                        });
    return columns;
}

Columns tokenColumns(const QString& translation)
{
    Columns columns{{.kind = Kind::Choice,
                     //: A column of a table of a game's numbers
                     .title = Rules::tr("Token"),
                     .field = "id",
                     .value =
                         [](const Pack& pack, int row) {
                             return static_cast<int>(drawnTokens().indexOf(tokenDrawings(pack.doors)[row]));
                         },
                     .set =
                         [](Pack& pack, int row, const QVariant& value) {
                             setTokenId(pack.doors, row, drawnTokens().value(value.toInt()));
                         },
                     .choices =
                         [](const Pack& /*pack*/, int /*row*/) {
                             QStringList choices;
                             for (const QString& id : drawnTokens())
                                 choices.append(tokenName({id}, {}));
                             return choices;
                         },
                     .picture = drawingOf}};
    columns += names(
        translation, [](auto& pack, int row) -> auto& { return pack.doors.tokens[row].name; },
        [](const Pack& pack, int row) { return tokenName(pack.doors.tokens[row], {}).simplified(); });
    columns += numbers(
        Rules::tr("Share of the wheel"), "share", {1, 100},
        [](auto& pack, int row) -> auto& { return pack.doors.tokens[row].share; });
    columns.last().shown = [](const Pack& pack, int row) {
        const int share = pack.doors.tokens[row].share;
        return showPercent(static_cast<double>(share) / wheelStops, share % 10 == 0 ? 0 : 1);
    };
    return columns;
}

Columns ringColumns(const QString& /*translation*/)
{
    return {numbers(
                //: A column of a table of a game's numbers
                Rules::tr("Radius"), "radius", {3, boardRadius / boardScale},
                [](auto& pack, int row) -> auto& { return pack.darts.rings[row].radius; }),
            numbers(
                //: A column of a table of a game's numbers
                Rules::tr("Points"), "points", {0, limits::ringPoints.most},
                [](auto& pack, int row) -> auto& { return pack.darts.rings[row].points; }),
            stored(
                //: A column of a table of a game's numbers
                Kind::Colour, Rules::tr("Colour"), "colour",
                [](auto& pack, int row) -> auto& { return pack.darts.rings[row].colour; }),
            result(Rules::tr("Chance"), [](const Pack& pack, int row) {
                const double chance = ringChance(pack.darts, row);
                return chance > 0 ? showPercent(chance, 2) : QString("–");
            })};
}

Columns ladderColumns(const QString& /*translation*/)
{
    Columns columns{amountColumn(
                        //: A column of a table of a game's numbers
                        Rules::tr("Prize"),
                        [](auto& pack, int row) -> auto& { return pack.millionaire.ladder[row].value; }),
                    stored(
                        //: A column: whether this prize is kept after a wrong answer
                        Kind::Check, Rules::tr("Safe step"), "safe",
                        [](auto& pack, int row) -> auto& { return pack.millionaire.ladder[row].safe; }),
                    result(Rules::tr("A wrong answer pays"),
                           [](const Pack& pack, int row) {
                               return money(pack, safeAmount(pack.millionaire.ladder, row));
                           }),
                    //: A column of a table of a game's numbers
                    result(Rules::tr("Question"), [](const Pack& pack, int row) {
                        const int steps = static_cast<int>(pack.millionaire.ladder.size());
                        return pack.millionaire.shuffleQuestions
                                   ? difficultyChoices()[difficultyChoice(difficultyAt(row, steps))]
                                   : QLocale().toString(row + 1);
                    })};
    columns[1].shown = [](const Pack& pack, int row) {
        //: Of a step of the ladder, beside its check box
        return pack.millionaire.ladder[row].safe ? Rules::tr("Safe") : QString();
    };
    return columns;
}

} // namespace

RulesLayout doorsLayout()
{
    return {Place::Part::Door, [](const Pack& pack) { return pack.doors.doors.size(); }, doorColumns};
}

RulesLayout tokensLayout()
{
    return {Place::Part::Token, [](const Pack& pack) { return pack.doors.tokens.size(); }, tokenColumns};
}

RulesLayout ringsLayout()
{
    return {Place::Part::Ring, [](const Pack& pack) { return pack.darts.rings.size(); }, ringColumns};
}

RulesLayout ladderLayout()
{
    return {Place::Part::Step, [](const Pack& pack) { return pack.millionaire.ladder.size(); },
            ladderColumns};
}

} // namespace fairground
