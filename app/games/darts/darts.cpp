#include "games/darts/darts.h"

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

} // namespace

GameKind DartsNumbers::kind()
{
    return {.id = "darts",
            .section = &dartsPart,
            //: The name of a game
            .title = [] { return Darts::tr("Darts"); },
            .moves = {{"throw"}},
            .phoneWords = {QT_TRANSLATE_NOOP("Phone", "Throw the dart!")},
            .scoresPoints = true};
}

Odds DartsNumbers::odds(const QString& /*currency*/, int /*questions*/) const
{
    QJsonArray ringOdds;
    QStringList lines;
    for (int index = 0; index < rings.size(); ++index) {
        const double chance = ringChance(*this, index);
        ringOdds.append(QJsonObject{{"radius", inBoardUnits(rings[index].radius)},
                                    {"points", rings[index].points},
                                    {"chance", chance}});
        lines.append(Darts::tr("Ring %L1 (scores %L2): %L3%")
                         .arg(index + 1)
                         .arg(rings[index].points)
                         .arg(100 * chance, 0, 'f', 2));
    }
    const double expected = expectedPoints(*this);
    //: The chance of missing the board
    lines.append(Darts::tr("Miss: %L1%").arg(100 * missChance(*this), 0, 'f', 2));
    lines.append(Darts::tr("Expected points: %L1 a throw, %L2 a game")
                     .arg(expected, 0, 'f', 2)
                     .arg(expected * throws, 0, 'f', 2));
    return {{{"throws", throws},
             {"rings", ringOdds},
             {"miss", missChance(*this)},
             {"expectedPerThrow", expected},
             {"expectedPerGame", expected * throws}},
            lines};
}

QPoint landing(Random& random)
{
    // Two statements, since compilers evaluate arguments in different orders.
    const int x = random.between(-boardRadius, boardRadius);
    const int y = random.between(-boardRadius, boardRadius);
    return {x, y};
}

int ringAt(const DartsNumbers& rules, QPoint point)
{
    const qint64 distanceSquared = squared(point.x()) + squared(point.y());
    for (int index = 0; index < rules.rings.size(); ++index) {
        if (distanceSquared <= squared(rules.rings[index].radius))
            return index;
    }
    return -1;
}

double ringChance(const DartsNumbers& rules, int ring)
{
    return chanceWithin(rules.rings[ring].radius) -
           (ring == 0 ? 0 : chanceWithin(rules.rings[ring - 1].radius));
}

double missChance(const DartsNumbers& rules)
{
    return 1 - chanceWithin(rules.rings.last().radius);
}

double expectedPoints(const DartsNumbers& rules)
{
    double points = 0;
    for (int index = 0; index < rules.rings.size(); ++index)
        points += ringChance(rules, index) * rules.rings[index].points;
    return points;
}

} // namespace fairground
