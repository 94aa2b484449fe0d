// What can be told from a session as it stands.

#include "session/session.h"

namespace fairground {

bool Session::isOver() const
{
    if (!isSolo())
        return m_phase == Phase::Over;
    const bool earned = m_turn.right && !m_game->legalMoves().isEmpty();
    const bool turnIsDone = m_phase == Phase::Result || (m_phase == Phase::Verdict && !earned);
    return m_stopped || (turnIsDone && !nextTurn());
}

std::optional<int> Session::nextTurn() const
{
    for (int number = m_turn.number + 1; number < m_rounds * teams(); ++number) {
        if (!m_seats[number % teams()].out)
            return number;
    }
    return std::nullopt;
}

bool Session::isBetweenRounds() const
{
    return m_phase == Phase::Ask && !m_turn.stealing && m_turn.opensRound;
}

QList<Attempt> Session::settledAnswers() const
{
    QList<Attempt> answers = m_answers;
    if (m_phase == Phase::Ask)
        answers.removeIf([&](const Attempt& given) { return given.asking == m_turn.asking; });
    return answers;
}

int Session::rightAnswers() const
{
    return static_cast<int>(std::count_if(m_answers.begin(), m_answers.end(), std::mem_fn(&Attempt::right)));
}

int Session::placeOf(int team) const
{
    const auto isAhead = [&](const Seat& other) { return other.score > m_seats[team].score; };
    return 1 + static_cast<int>(std::count_if(m_seats.begin(), m_seats.end(), isAhead));
}

int Session::stepOf(const Seat& seat) const
{
    return static_cast<int>(m_game->steps().indexOf(seat.score)) + 1;
}

QString Session::formatScore(Amount score) const
{
    return formatAmount(score, m_kind->scoresPoints ? pointsCurrency : pack().currency, Cents::WhenNeeded);
}

QList<Question> Session::upcoming() const
{
    if (!asksQuestions())
        return {};
    QList<Question> questions{question()};
    if (const std::optional<int> next = nextTurn())
        questions.append(pack().questions[m_dealt[*next]]);
    if (const std::optional<int> spare = isSolo() ? std::nullopt : standIn(m_turn.number))
        questions.append(pack().questions[*spare]);
    return questions;
}

} // namespace fairground
