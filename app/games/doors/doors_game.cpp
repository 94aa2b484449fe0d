#include "games/doors/doors_game.h"

#include "games/doors/doors.h"

#include <QJsonArray>

namespace fairground {

DoorsGame::DoorsGame(const GameSetup& setup)
    : Game(setup.players), m_pack(setup.pack), m_random(setup.seed), m_outcomes(setup.players)
{
}

bool DoorsGame::mayLeave() const
{
    return m_phase == Phase::Pick || m_phase == Phase::Result;
}

Refusal DoorsGame::take(const Action& action)
{
    if (action.is("quit")) {
        if (!mayLeave())
            return tr("You have picked a door, so there is no quitting until the wheel has stopped.");
        retire();
        if (!over())
            nextTurn();
        return std::nullopt;
    }
    switch (m_phase) {
    case Phase::Pick:
        return action.picks("door") ? pick(action.number.value_or(0), Phase::Confirm)
                                    : expected("door N, quit");
    case Phase::Confirm:
        if (action.is("keep"))
            return pick(m_door + 1, Phase::Spin);
        return action.picks("change") ? pick(action.number.value_or(0), Phase::Spin)
                                      : expected("keep, change N");
    case Phase::Spin:
        if (!action.is("spin"))
            return expected("spin");
        spin();
        break;
    case Phase::Result:
        if (!action.is("next"))
            return expected("next, quit");
        nextTurn();
        break;
    }
    return std::nullopt;
}

Refusal DoorsGame::pick(int number, Phase then)
{
    if (number < 1 || number > m_pack.doors.doors.size())
        return tr("There is no such door. Pick one from %L1 to %L2.").arg(1).arg(m_pack.doors.doors.size());
    m_door = number - 1;
    m_phase = then;
    return std::nullopt;
}

void DoorsGame::spin()
{
    const DoorsRules& rules = m_pack.doors;
    const Door& door = rules.doors[m_door];
    const int stop = spinWheel(m_random);
    const int token = tokenAt(rules, stop);
    const bool won = opens(rules, token, door);
    const Amount change = gain(rules, door, level(), won);

    m_outcomes[player()].append({m_door, stop, token, won, change});
    m_phase = Phase::Result;
    setScore(score() + change);
    if (level() == rules.levels)
        retire();
}

void DoorsGame::nextTurn()
{
    passTurn();
    m_phase = Phase::Pick;
}

int DoorsGame::level() const
{
    return static_cast<int>(m_outcomes[player()].size()) + (m_phase == Phase::Result ? 0 : 1);
}

QJsonObject DoorsGame::describe(const Outcome& outcome) const
{
    return {{"door", outcome.door + 1},
            {"percent", outcome.stop / 10.0},
            {"token", m_pack.doors.tokens[outcome.token].id},
            {"won", outcome.won},
            {"change", inUnits(outcome.change)}};
}

QJsonObject DoorsGame::details(const Wording& /*wording*/) const
{
    static constexpr std::array phaseNames{"pick", "confirm", "spin", "result"};
    const QList<Outcome>& outcomes = m_outcomes[player()];
    QJsonObject state = m_phase == Phase::Result ? describe(outcomes.last()) : QJsonObject();
    if (m_phase != Phase::Pick)
        state["door"] = m_door + 1;

    QJsonArray results;
    for (const Outcome& outcome : outcomes)
        results.append(describe(outcome));
    QJsonArray treasures;
    for (const Door& door : m_pack.doors.doors)
        treasures.append(inUnits(door.value * level()));

    state["phase"] = phaseNames.at(static_cast<size_t>(m_phase));
    state["level"] = level();
    state["treasures"] = treasures;
    state["results"] = results;
    return state;
}

QJsonObject DoorsGame::scenery(const Wording& wording) const
{
    const DoorsRules& rules = m_pack.doors;
    const QString translation = m_pack.translationFor(wording.language);
    QJsonArray tokens;
    for (const Token& token : rules.tokens)
        tokens.append(QJsonObject{
            {"id", token.id}, {"name", tokenName(token, translation)}, {"share", token.share / 10.0}});
    QJsonArray doors;
    for (const Door& door : rules.doors)
        doors.append(
            QJsonObject{{"name", door.name.in(translation)}, {"rank", tokenRank(rules, door.token)}});
    return {{"levels", rules.levels}, {"lossCosts", rules.lossCosts}, {"tokens", tokens}, {"doors", doors}};
}

} // namespace fairground
