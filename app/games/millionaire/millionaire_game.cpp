#include "games/millionaire/millionaire_game.h"

#include "games/millionaire/asking.h"
#include "games/millionaire/deal.h"
#include "games/millionaire/millionaire.h"

#include <QJsonArray>

namespace fairground {
namespace {

QStringList offeredLifelines(const MillionaireRules& rules)
{
    QStringList offered{fiftyLifeline, searchLifeline};
    offered.removeIf([&](const QString& lifeline) { return !rules.lifelines.contains(lifeline); });
    return offered;
}

} // namespace

MillionaireGame::MillionaireGame(const GameSetup& setup)
    : Game(setup.players), m_pack(setup.pack), m_random(setup.seed),
      m_ladder(
          shortened(m_pack.millionaire.ladder, qMax(qsizetype{1}, setup.playable.size() / setup.players))),
      m_dealt(dealQuestions(setup, static_cast<int>(m_ladder.size()), m_random)),
      m_climbers(setup.players, {0, offeredLifelines(m_pack.millionaire)})
{
    ask();
}

Refusal MillionaireGame::take(const Action& action)
{
    if (action.is("walk") && !retired()) {
        walk();
        return std::nullopt;
    }
    if (m_turn.answer) {
        if (!action.is("next"))
            return expected(retired() ? "next" : "next, walk");
        passTurn();
        ask();
        return std::nullopt;
    }
    if (action.picks("answer"))
        return answer(action.number.value_or(0));
    if (action.is("fifty"))
        return useFifty();
    return action.is("search") ? useSearch() : expected("answer N, fifty, search, walk");
}

QList<Question> MillionaireGame::upcoming() const
{
    QList<Question> questions;
    for (const int index : m_dealt.mid(m_turn.step * players() + player(), players() + 1))
        questions.append(m_pack.questions[index]);
    return questions;
}

void MillionaireGame::ask()
{
    m_turn = {};
    m_turn.step = m_climbers[player()].climbed;
    m_turn.question = m_dealt[m_turn.step * players() + player()];
    m_turn.order = orderOptionsSafely(question(), m_pack.millionaire.shuffleOptions, m_random);
    while (!question().options[m_turn.order[m_turn.right]].right)
        ++m_turn.right;
    m_asked.append(questionKey(question()));
}

Refusal MillionaireGame::answer(int number)
{
    if (number < 1 || number > m_turn.order.size())
        return tr("There is no such option. Pick one from %L1 to %L2.").arg(1).arg(m_turn.order.size());
    if (m_turn.removed.contains(number - 1))
        return tr("50-50 has taken that option away.");

    m_turn.answer = number - 1;
    Climber& climber = m_climbers[player()];
    const bool right = m_turn.answer == m_turn.right;
    setScore(right ? m_ladder[climber.climbed++].value : safeAmount(m_ladder, climber.climbed));
    if (!right || climber.climbed == m_ladder.size())
        retire();
    return std::nullopt;
}

Refusal MillionaireGame::refuseLifeline(const QString& lifeline) const
{
    if (!m_pack.millionaire.lifelines.contains(lifeline))
        return tr("This pack does not offer that lifeline.");
    if (!m_climbers[player()].lifelines.contains(lifeline))
        return tr("That lifeline has been used.");
    if (lifeline == fiftyLifeline && m_turn.order.size() == 2)
        return tr("There are only two options, so keep 50-50 for later.");
    return std::nullopt;
}

Refusal MillionaireGame::useFifty()
{
    if (Refusal refusal = refuseLifeline(fiftyLifeline))
        return refusal;
    m_climbers[player()].lifelines.removeAll(fiftyLifeline);
    for (int position = 0; position < m_turn.order.size(); ++position) {
        if (position != m_turn.right)
            m_turn.removed.append(position);
    }
    m_turn.removed.removeAt(m_random.below(m_turn.removed.size()));
    return std::nullopt;
}

Refusal MillionaireGame::useSearch()
{
    if (Refusal refusal = refuseLifeline(searchLifeline))
        return refusal;
    m_climbers[player()].lifelines.removeAll(searchLifeline);
    m_turn.searched = true;
    return std::nullopt;
}

void MillionaireGame::walk()
{
    m_climbers[player()].walked = true;
    retire();
    if (!over()) {
        passTurn();
        ask();
    }
}

QString MillionaireGame::phase() const
{
    const Climber& climber = m_climbers[player()];
    if (climber.walked)
        return "walked";
    if (!m_turn.answer)
        return "ask";
    if (m_turn.answer != m_turn.right)
        return "wrong";
    return climber.climbed == m_ladder.size() ? "won" : "right";
}

QJsonObject MillionaireGame::details(const Wording& wording) const
{
    const Climber& climber = m_climbers[player()];
    QJsonArray usable;
    for (const QString& lifeline : climber.lifelines) {
        if (!m_turn.answer && !retired() && !refuseLifeline(lifeline))
            usable.append(lifeline);
    }
    const QJsonObject shown =
        describeQuestion(m_pack, m_turn.question, m_turn.order, m_turn.removed, wording);
    QJsonObject state{{"phase", phase()},
                      {"step", m_turn.step + 1},
                      {"steps", m_ladder.size()},
                      {"climbed", climber.climbed},
                      {"safe", inUnits(safeAmount(m_ladder, climber.climbed))},
                      {"lifelines", QJsonArray::fromStringList(climber.lifelines)},
                      {"usable", usable},
                      {"question", shown}};
    if (m_turn.answer)
        state["answer"] = *m_turn.answer + 1;
    if (m_turn.searched)
        state["searchUrl"] = searchAddress(shown, wording);
    return state;
}

QJsonObject MillionaireGame::scenery(const Wording& /*wording*/) const
{
    QJsonArray ladder;
    int prizeLevels = 0;
    for (const Step& step : m_ladder) {
        // The first step may be safe, but it is too small a prize to be announced as a level.
        const int prizeLevel = step.safe && !ladder.isEmpty() ? ++prizeLevels : 0;
        ladder.append(
            QJsonObject{{"value", inUnits(step.value)}, {"safe", step.safe}, {"prizeLevel", prizeLevel}});
    }
    return {{"ladder", ladder},
            {"shortened", m_ladder.size() < m_pack.millionaire.ladder.size()},
            {"lifelines", QJsonArray::fromStringList(offeredLifelines(m_pack.millionaire))}};
}

} // namespace fairground
