#include "session/match_view.h"

#include "games/darts/darts.h"
#include "games/doors/doors.h"
#include "games/millionaire/asking.h"

#include <numeric>

namespace fairground {
namespace {

using Phase = Match::Phase;

QJsonObject doorsState(const Match& match)
{
    const DoorsRules& rules = match.pack().doors;
    QJsonArray results;
    for (const Match::Spin& spin : match.spins()) {
        const int token = tokenAt(rules, spin.stop);
        results.append(QJsonObject{{"door", spin.door + 1},
                                   {"percent", spin.stop / 10.0},
                                   {"token", rules.tokens[token].id},
                                   {"won", opens(rules, token, rules.doors[spin.door])},
                                   {"change", inUnits(spin.change)}});
    }
    QJsonArray treasures;
    for (const Door& door : rules.doors)
        treasures.append(inUnits(door.value * match.level()));
    const bool spun = match.phase() == Phase::Result;
    QJsonObject state = spun ? results.last().toObject() : QJsonObject();
    state["phase"] = spun ? "result" : "pick";
    state["level"] = match.level();
    state["treasures"] = treasures;
    state["results"] = results;
    return state;
}

QJsonArray dartsThrown(const Match& match)
{
    QJsonArray darts;
    for (const QPoint point : match.darts())
        darts.append(describeDart(match.pack().darts, point));
    return darts;
}

/// One press of plus or minus when a score is corrected: a step, or what every prize is a multiple of.
double nudge(const Match& match)
{
    Amount common = 0;
    for (const Door& door : match.plays("doors") ? match.pack().doors.doors : QList<Door>())
        common = std::gcd(common, door.value);
    for (const Ring& ring : match.plays("darts") ? match.pack().darts.rings : QList<Ring>())
        common = std::gcd(common, wholeUnits(ring.points));
    return common > 0 ? inUnits(common) : 1;
}

QJsonArray standings(const Match& match)
{
    QJsonArray teams;
    for (int index = 0; index < match.teams(); ++index) {
        const Match::Standing& standing = match.standings()[index];
        QJsonObject team = describe(match.plan().rules.teams[index]);
        team["number"] = index + 1;
        team["score"] = inUnits(standing.score);
        team["place"] = match.placeOf(index);
        team["climbed"] = standing.climbed;
        team["lifelines"] = QJsonArray::fromStringList(standing.lifelines);
        team["out"] = standing.out;
        teams.append(team);
    }
    return teams;
}

} // namespace

QJsonObject matchScenery(const Match& match, const Wording& wording)
{
    const MatchPlan& plan = match.plan();
    const GameKind* kind = findGameKind(plan.rules.game);
    // The deal has a question for every step, so the ladder is shortened no further.
    QJsonObject scenery = kind->start({match.pack(), plan.deal.turns})->scenery(wording);
    scenery["game"] = kind->id;
    scenery["title"] = kind->title();
    scenery["points"] = kind->scoresPoints;
    scenery["lifelines"] = QJsonArray::fromStringList(match.offeredLifelines());
    scenery["nudge"] = nudge(match);
    scenery["seconds"] = plan.rules.seconds;
    scenery["steals"] = plan.rules.steals;
    scenery["knockout"] = plan.rules.knockout;
    return scenery;
}

QJsonObject matchState(const History& history, const Wording& wording)
{
    const Match& match = history.match();
    const Match::Turn& turn = match.turn();
    QStringList usable = match.offeredLifelines();
    usable.removeIf([&](const QString& lifeline) { return match.refuseLifeline(lifeline).has_value(); });
    QJsonArray hands;
    std::copy(turn.hands.begin(), turn.hands.end(), std::back_inserter(hands));
    QJsonObject state{
        {"phase", phaseName(match.phase())},
        {"onward", match.onward()},
        {"round", match.round() + 1},
        {"rounds", match.rounds()},
        {"asking", turn.asking},
        {"teams", standings(match)},
        {"team", turn.team + 1},
        {"owner", turn.number % match.teams() + 1},
        {"stealing", turn.stealing},
        {"question", describeQuestion(match.pack(), turn.question, turn.order, turn.removed, wording)},
        {"missed", turn.missed + 1},
        {"answer", turn.answer + 1},
        {"right", turn.right},
        {"timedOut", turn.timedOut},
        {"usable", QJsonArray::fromStringList(usable)},
        {"searched", turn.spent.contains(searchLifeline)},
        {"hands", hands},
        {"last", !match.nextTurn()},
        {"skipWouldRepeat", match.skipWouldRepeat()},
        {"canFinish", !Match(match).apply({"finish"})},
        {"betweenRounds", match.isBetweenRounds()},
        {"safe", inUnits(match.pack().millionaire.ladder.value(match.safeStep(turn.team) - 1).value)},
        {"canUndo", history.canUndo()},
        {"canRedo", history.canRedo()}};
    if (match.plays("doors"))
        state["doors"] = doorsState(match);
    if (match.plays("darts"))
        state["darts"] = dartsThrown(match);
    return state;
}

const char* phaseName(Phase phase)
{
    static constexpr std::array names{"ask", "verdict", "pick", "result", "over"};
    return names.at(static_cast<size_t>(phase));
}

QString formatScore(const Match& match, Amount score)
{
    return formatAmount(score, match.plays("darts") ? pointsCurrency : match.pack().currency,
                        Cents::WhenNeeded);
}

} // namespace fairground
