#include "games/darts/darts.h"

#include "games/darts/darts_game.h"
#include "pack/validation.h"

#include <QJsonArray>

#include <numbers>

namespace fairground {
namespace {

struct Darts {
    Q_DECLARE_TR_FUNCTIONS(Darts)
};

constexpr qint64 squared(qint64 length)
{
    return length * length;
}

double chanceWithin(int radius)
{
    return std::numbers::pi * static_cast<double>(squared(radius)) / (4.0 * squared(boardRadius));
}

QJsonObject odds(const Pack& pack)
{
    const DartsRules& rules = pack.darts;
    QJsonArray rings;
    for (int index = 0; index < rules.rings.size(); ++index) {
        rings.append(QJsonObject{{"radius", static_cast<double>(rules.rings[index].radius) / boardScale},
                                 {"points", rules.rings[index].points},
                                 {"chance", ringChance(rules, index)}});
    }
    return {{"throws", rules.throws},
            {"rings", rings},
            {"miss", missChance(rules)},
            {"expectedPerThrow", expectedPoints(rules)},
            {"expectedPerGame", expectedPoints(rules) * rules.throws}};
}

QStringList describeOdds(const Pack& pack)
{
    const DartsRules& rules = pack.darts;
    QStringList lines;
    for (int index = 0; index < rules.rings.size(); ++index) {
        lines.append(Darts::tr("Ring %L1 (scores %L2): %L3%")
                         .arg(index + 1)
                         .arg(rules.rings[index].points)
                         .arg(100 * ringChance(rules, index), 0, 'f', 2));
    }
    //: The chance of missing the board
    lines.append(Darts::tr("Miss: %L1%").arg(100 * missChance(rules), 0, 'f', 2));
    lines.append(Darts::tr("Expected points: %L1 a throw, %L2 a game")
                     .arg(expectedPoints(rules), 0, 'f', 2)
                     .arg(expectedPoints(rules) * rules.throws, 0, 'f', 2));
    return lines;
}

} // namespace

QPoint landing(Random& random)
{
    // Two statements, since compilers evaluate arguments in different orders.
    const int x = random.between(-boardRadius, boardRadius);
    const int y = random.between(-boardRadius, boardRadius);
    return {x, y};
}

QJsonObject describeDart(const DartsRules& rules, QPoint point)
{
    const int ring = ringAt(rules, point);
    return {{"x", static_cast<double>(point.x()) / boardScale},
            {"y", static_cast<double>(point.y()) / boardScale},
            {"points", rules.rings.value(ring).points},
            {"ring", ring + 1}};
}

int ringAt(const DartsRules& rules, QPoint point)
{
    const qint64 distanceSquared = squared(point.x()) + squared(point.y());
    for (int index = 0; index < rules.rings.size(); ++index) {
        if (distanceSquared <= squared(rules.rings[index].radius))
            return index;
    }
    return -1;
}

double ringChance(const DartsRules& rules, int ring)
{
    return chanceWithin(rules.rings[ring].radius) -
           (ring == 0 ? 0 : chanceWithin(rules.rings[ring - 1].radius));
}

double missChance(const DartsRules& rules)
{
    return 1 - chanceWithin(rules.rings.last().radius);
}

double expectedPoints(const DartsRules& rules)
{
    double points = 0;
    for (int index = 0; index < rules.rings.size(); ++index)
        points += ringChance(rules, index) * rules.rings[index].points;
    return points;
}

GameKind dartsKind()
{
    return {.id = "darts",
            //: The name of a game
            .title = [] { return Darts::tr("Darts"); },
            .start = [](const GameSetup& setup) -> std::unique_ptr<Game> {
                return std::make_unique<DartsGame>(setup);
            },
            .check = [](const Pack& pack) { return validateDarts(pack.darts); },
            .useClassicNumbers = [](Pack& pack) { pack.darts = classicDarts(); },
            .needsQuestions = false,
            .scoresPoints = true,
            .odds = odds,
            .describeOdds = describeOdds};
}

} // namespace fairground
