#include "games/doors/doors.h"

#include <QJsonArray>

namespace fairground {

GameKind DoorsNumbers::kind()
{
    return {.id = "doors",
            .section = &doorsPart,
            //: The name of a game
            .title = [] { return Doors::tr("Treasure Doors"); },
            .moves = {{"door", true}, {"keep"}, {"change", true}, {"spin"}},
            .stopVerb = "quit",
            .phoneWords = {QT_TRANSLATE_NOOP("Phone", "Pick a door, and the wheel spins!"),
                           //: A button. %1 is a number
                           QT_TRANSLATE_NOOP("Phone", "Door %1")},
            .playSeconds = 15};
}

Odds DoorsNumbers::odds(const QString& currency, int /*questions*/) const
{
    const auto chance = [](int stops) { return static_cast<double>(stops) / wheelStops; };
    const auto money = [&](Amount amount) { return formatAmount(amount, currency, Cents::Always); };
    QJsonArray tokenOdds;
    for (const Token& token : tokens)
        tokenOdds.append(QJsonObject{{"token", token.id}, {"chance", chance(token.share)}});
    QJsonArray doorOdds;
    QStringList lines;
    for (const Door& door : doors) {
        const double opening = chance(openingStops(*this, door));
        const double expected = expectedValue(*this, door);
        doorOdds.append(QJsonObject{{"door", doorOdds.size() + 1},
                                    {"value", inUnits(door.value)},
                                    {"token", door.token},
                                    {"chance", opening},
                                    {"expected", expected}});
        lines.append(Doors::tr("Door %1 (%2): opens %3% of the time, expected %4 at level 1")
                         .arg(QLocale().toString(doorOdds.size()), money(door.value),
                              QLocale().toString(100 * opening, 'f', 1),
                              money(qRound64(expected * amountScale))));
    }
    return {{{"levels", levels}, {"lossCosts", lossCosts}, {"tokens", tokenOdds}, {"doors", doorOdds}},
            lines};
}

int tokenRank(const DoorsNumbers& rules, const QString& id)
{
    for (int rank = 0; rank < rules.tokens.size(); ++rank) {
        if (rules.tokens[rank].id == id)
            return rank;
    }
    return -1;
}

int tokenAt(const DoorsNumbers& rules, int stop)
{
    int rank = 0;
    for (int end = rules.tokens[0].share; stop > end; end += rules.tokens[rank].share)
        ++rank;
    return rank;
}

bool opens(const DoorsNumbers& rules, int rank, const Door& door)
{
    return rank >= tokenRank(rules, door.token);
}

Amount gain(const DoorsNumbers& rules, const Door& door, int level, bool won)
{
    const Amount treasure = door.value * level;
    const Amount loss = rules.lossCosts ? -treasure : 0;
    return won ? treasure : loss;
}

int openingStops(const DoorsNumbers& rules, const Door& door)
{
    int stops = 0;
    for (int rank = 0; rank < rules.tokens.size(); ++rank)
        stops += opens(rules, rank, door) ? rules.tokens[rank].share : 0;
    return stops;
}

double expectedValue(const DoorsNumbers& rules, const Door& door)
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

QStringList spareDrawings(const DoorsNumbers& rules)
{
    QStringList spare = drawnTokens();
    spare.removeIf([&](const QString& id) { return tokenRank(rules, id) >= 0; });
    return spare;
}

QStringList drawnTokens()
{
    return {"bronze", "silver", "gold", "emerald", "ruby", "diamond"};
}

QStringList tokenDrawings(const DoorsNumbers& rules)
{
    QStringList spare = spareDrawings(rules);
    QStringList drawings;
    for (const Token& token : rules.tokens) {
        if (drawnTokens().contains(token.id))
            drawings.append(token.id);
        else
            drawings.append(spare.isEmpty() ? QString() : spare.takeFirst());
    }
    return drawings;
}

} // namespace fairground
