#include "games/doors/doors.h"

#include "games/doors/doors_game.h"
#include "pack/validation.h"

#include <QJsonArray>

namespace fairground {
namespace {

struct Doors {
    Q_DECLARE_TR_FUNCTIONS(Doors)
};

double chance(int stops)
{
    return static_cast<double>(stops) / wheelStops;
}

QJsonObject odds(const Pack& pack)
{
    const DoorsRules& rules = pack.doors;
    QJsonArray tokens;
    for (const Token& token : rules.tokens)
        tokens.append(QJsonObject{{"token", token.id}, {"chance", chance(token.share)}});
    QJsonArray doors;
    for (const Door& door : rules.doors) {
        doors.append(QJsonObject{{"door", doors.size() + 1},
                                 {"value", inUnits(door.value)},
                                 {"token", door.token},
                                 {"chance", chance(openingStops(rules, door))},
                                 {"expected", expectedValue(rules, door)}});
    }
    return {{"levels", rules.levels}, {"lossCosts", rules.lossCosts}, {"tokens", tokens}, {"doors", doors}};
}

QStringList describeOdds(const Pack& pack)
{
    const DoorsRules& rules = pack.doors;
    const QLocale locale;
    const auto money = [&](Amount amount) { return formatAmount(amount, pack.currency, Cents::Always); };
    QStringList lines;
    for (const Door& door : rules.doors) {
        lines.append(Doors::tr("Door %1 (%2): opens %3% of the time, expected %4 at level 1")
                         .arg(locale.toString(lines.size() + 1), money(door.value),
                              locale.toString(100 * chance(openingStops(rules, door)), 'f', 1),
                              money(qRound64(expectedValue(rules, door) * amountScale))));
    }
    return lines;
}

} // namespace

int tokenAt(const DoorsRules& rules, int stop)
{
    int rank = 0;
    for (int end = rules.tokens[0].share; stop > end; end += rules.tokens[rank].share)
        ++rank;
    return rank;
}

bool opens(const DoorsRules& rules, int rank, const Door& door)
{
    return rank >= tokenRank(rules, door.token);
}

Amount gain(const DoorsRules& rules, const Door& door, int level, bool won)
{
    const Amount treasure = door.value * level;
    const Amount loss = rules.lossCosts ? -treasure : 0;
    return won ? treasure : loss;
}

int openingStops(const DoorsRules& rules, const Door& door)
{
    int stops = 0;
    for (int rank = 0; rank < rules.tokens.size(); ++rank)
        stops += opens(rules, rank, door) ? rules.tokens[rank].share : 0;
    return stops;
}

double expectedValue(const DoorsRules& rules, const Door& door)
{
    const int wins = openingStops(rules, door);
    const int losses = rules.lossCosts ? wheelStops - wins : 0;
    return static_cast<double>(door.value * (wins - losses)) / (amountScale * wheelStops);
}

QString tokenName(const Token& token, const QString& translation)
{
    if (QString name = token.name.in(translation); !isBlank(name))
        return name;
    if (token.id == u"silver")
        return Doors::tr("Silver", "a token");
    if (token.id == u"gold")
        return Doors::tr("Gold", "a token");
    if (token.id == u"bronze")
        return Doors::tr("Bronze", "a token");
    if (token.id == u"emerald")
        return Doors::tr("Emerald", "a token");
    if (token.id == u"ruby")
        return Doors::tr("Ruby", "a token");
    return token.id == u"diamond" ? Doors::tr("Diamond", "a token") : token.id;
}

GameKind doorsKind()
{
    return {.id = "doors",
            //: The name of a game
            .title = [] { return Doors::tr("Treasure Doors"); },
            .start = [](const GameSetup& setup) -> std::unique_ptr<Game> {
                return std::make_unique<DoorsGame>(setup);
            },
            .check = [](const Pack& pack) { return validateDoors(pack.doors); },
            .useClassicNumbers = [](Pack& pack) { pack.doors = classicDoors(); },
            .needsQuestions = false,
            .odds = odds,
            .describeOdds = describeOdds};
}

} // namespace fairground
