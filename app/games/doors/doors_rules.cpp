#include "games/doors/doors_rules.h"

#include <QJsonArray>

#include <numeric>

namespace fairground {
namespace {

QList<qint64> oddsOf(const DoorsNumbers& numbers)
{
    QList<qint64> odds;
    for (const Door& door : numbers.doors)
        odds += {door.value, openingStops(numbers, door)};
    return odds;
}

} // namespace

DoorsNumbers doorsForTeams(DoorsNumbers numbers)
{
    if (oddsOf(numbers) != oddsOf({}))
        return numbers;
    numbers.lossCosts = false;
    const Amount sure = numbers.doors.first().value;
    for (Door& door : numbers.doors)
        door.value = sure * wheelStops / openingStops(numbers, door);
    return numbers;
}

std::shared_ptr<GameRules> DoorsNumbers::start(const GameOptions& options) const
{
    return std::make_shared<DoorsRules>(*this, options);
}

DoorsRules::DoorsRules(const DoorsNumbers& numbers, const GameOptions& options)
    : m_numbers(options.solo ? numbers : doorsForTeams(numbers)), m_options(options)
{
}

Amount DoorsRules::scoreUnit() const
{
    Amount unit = 0;
    for (const Door& door : m_numbers.doors)
        unit = std::gcd(unit, door.value);
    return unit;
}

void DoorsRules::beginTurn(int round)
{
    // A match spreads the pack's levels over its rounds.
    m_level = 1 + round * qMin(m_numbers.levels, m_options.rounds) / m_options.rounds;
    m_stage = Stage::Pick;
    m_door = 0;
}

QList<PlayChoice> DoorsRules::legalMoves() const
{
    if (m_stage == Stage::Result)
        return {};
    if (m_stage == Stage::Spin)
        return {PlayChoice{{SpinWheel}}};
    QList<PlayChoice> choices;
    if (m_stage == Stage::Confirm)
        choices.append(PlayChoice{{KeepDoor}});
    int number = 0;
    for (const Door& door : m_numbers.doors) {
        choices.append({{m_stage == Stage::Pick ? PickDoor : ChangeDoor, ++number},
                        door.value * m_level,
                        static_cast<double>(openingStops(m_numbers, door)) / wheelStops});
    }
    return choices;
}

Refusal DoorsRules::refuseNumber() const
{
    return Doors::tr("There is no such door. Pick one from %L1 to %L2.").arg(1).arg(m_numbers.doors.size());
}

Amount DoorsRules::apply(const GameMove& move, Random& random)
{
    if (move.number > 0)
        m_door = move.number;
    if (m_options.solo && move.action != SpinWheel) {
        m_stage = move.action == PickDoor ? Stage::Confirm : Stage::Spin;
        return 0;
    }
    const Door& door = m_numbers.doors.at(m_door - 1);
    const int stop = spinWheel(random);
    const int rank = tokenAt(m_numbers, stop);
    const bool won = opens(m_numbers, rank, door);
    m_spins.append({m_door - 1, stop, rank, won, gain(m_numbers, door, m_level, won)});
    m_stage = Stage::Result;
    return m_spins.last().change;
}

Refusal DoorsRules::refuseToStop() const
{
    if (m_stage == Stage::Pick || m_stage == Stage::Result)
        return std::nullopt;
    return Doors::tr("You have picked a door, so there is no quitting until the wheel has stopped.");
}

QJsonObject DoorsRules::replayState(const SoloProgress& /*progress*/) const
{
    static constexpr std::array stageNames{"pick", "confirm", "spin", "result"};
    QJsonArray results;
    for (const Spin& spin : m_spins) {
        results.append(QJsonObject{{"door", spin.door + 1},
                                   {"percent", spin.stop / 10.0},
                                   {"token", m_numbers.tokens[spin.rank].id},
                                   {"won", spin.won},
                                   {"change", inUnits(spin.change)}});
    }
    QJsonArray treasures;
    for (const Door& door : m_numbers.doors)
        treasures.append(inUnits(door.value * m_level));
    QJsonObject state = m_stage == Stage::Result ? results.last().toObject() : QJsonObject();
    if (m_door > 0)
        state["door"] = m_door;
    state["phase"] = stageNames.at(static_cast<size_t>(m_stage));
    state["level"] = m_level;
    state["treasures"] = treasures;
    state["results"] = results;
    return state;
}

} // namespace fairground
