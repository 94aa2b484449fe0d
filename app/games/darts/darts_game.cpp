#include "games/darts/darts_game.h"

#include "games/darts/darts.h"

#include <QJsonArray>

namespace fairground {
namespace {

double inBoardUnits(int length)
{
    return static_cast<double>(length) / boardScale;
}

} // namespace

DartsGame::DartsGame(const GameSetup& setup)
    : Game(setup.players), m_rules(setup.pack.darts), m_random(setup.seed)
{
}

Refusal DartsGame::take(const Action& action)
{
    if (!action.is("throw"))
        return expected("throw");
    // Two statements, since compilers evaluate arguments in different orders.
    const int x = m_random.between(-boardRadius, boardRadius);
    const int y = m_random.between(-boardRadius, boardRadius);
    m_darts.append({player(), {x, y}, ringAt(m_rules, {x, y})});
    setScore(score() + wholeUnits(points(m_darts.last())));
    if (throwsLeft() == 0)
        retire();
    passTurn();
    return std::nullopt;
}

int DartsGame::throwsLeft() const
{
    const auto mine = [this](const Dart& dart) { return dart.player == player(); };
    return m_rules.throws - static_cast<int>(std::count_if(m_darts.begin(), m_darts.end(), mine));
}

int DartsGame::points(const Dart& dart) const
{
    return dart.ring < 0 ? 0 : m_rules.rings[dart.ring].points;
}

QJsonObject DartsGame::details(const Wording& /*wording*/) const
{
    QJsonArray darts;
    for (const Dart& dart : m_darts) {
        darts.append(QJsonObject{{"x", inBoardUnits(dart.point.x())},
                                 {"y", inBoardUnits(dart.point.y())},
                                 {"points", points(dart)},
                                 {"ring", dart.ring + 1},
                                 {"player", dart.player + 1}});
    }
    QJsonObject state{{"throwsLeft", throwsLeft()}, {"darts", darts}};
    if (!darts.isEmpty())
        state["dart"] = darts.last();
    return state;
}

QJsonObject DartsGame::scenery(const Wording& /*wording*/) const
{
    QJsonArray rings;
    for (const Ring& ring : m_rules.rings)
        rings.append(QJsonObject{
            {"radius", inBoardUnits(ring.radius)}, {"points", ring.points}, {"colour", ring.colour}});
    return {{"throws", m_rules.throws}, {"rings", rings}};
}

} // namespace fairground
