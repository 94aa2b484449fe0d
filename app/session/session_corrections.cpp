// What the teacher puts right: a bad question, a score, the length.
#include "session/session.h"

#include <algorithm>

namespace fairground {

std::optional<int> Match::standIn(int number) const
{
    const int replaced = m_dealt[number];
    QList<int> choices = m_spares.isEmpty() ? m_dealt : m_spares;
    choices.removeIf([&](int other) { return other == replaced || m_skipped.contains(other); });
    // As hard as can be found, and if it is a repeat, as far as can be from its other turns.
    const auto drawback = [&](int other) {
        qsizetype distance = m_dealt.size();
        for (qsizetype turn = 0; turn < m_dealt.size(); ++turn)
            distance = m_dealt[turn] == other ? qMin(distance, qAbs(turn - number)) : distance;
        const int gap = hardness(m_pack->questions[other]) - hardness(m_pack->questions[replaced]);
        return std::tuple(distance < teams(), qAbs(gap), -distance, m_dealt.indexOf(other) < number);
    };
    const auto best = std::min_element(choices.cbegin(), choices.cend(),
                                       [&](int left, int right) { return drawback(left) < drawback(right); });
    return best == choices.cend() ? std::nullopt : std::optional(*best);
}

bool Match::replaceQuestion(int number)
{
    const std::optional<int> other = standIn(number);
    if (other) {
        m_spares.removeOne(*other);
        m_dealt[number] = *other;
    }
    return other.has_value();
}

Refusal Match::skip()
{
    if (!replaceQuestion(m_turn.number))
        return tr("There is no other question to ask instead.");
    m_skipped.append(m_turn.question);
    m_answers.removeIf([&](const Attempt& given) { return given.asking == m_turn.asking; });
    m_standings = m_turn.before;
    ask(m_turn.number);
    return std::nullopt;
}

Refusal Match::correct(const Move& move)
{
    const qint64 team = move.numbers.first() - 1;
    const qint64 value = move.numbers.last();
    const bool climbs = plays("millionaire");
    const qint64 most = climbs ? m_pack->millionaire.ladder.size() : wholeUnits(limits::amount);
    if (team < 0 || team >= teams() || value > most || value < (climbs ? 0 : -most))
        return tr("A team cannot have that score.");
    const qint64 change = value - (climbs ? m_standings[team].climbed : m_standings[team].score);
    // A correction outlasts a skip.
    for (Standing* standing : {&m_standings[team], &m_turn.before[team]}) {
        standing->score += change;
        standing->out = standing->out && change <= 0;
        if (climbs)
            standOn(*standing, qMax(0, standing->climbed + static_cast<int>(change)));
    }
    return std::nullopt;
}

bool Match::isBetweenRounds() const
{
    return m_phase == Phase::Ask && !m_turn.stealing && m_turn.opensRound;
}

Refusal Match::finish()
{
    if (isBetweenRounds()) {
        m_rounds = round();
        m_phase = Phase::Over;
    } else if (m_phase != Phase::Over && round() + 1 < m_rounds) {
        m_rounds = round() + 1;
    } else {
        return tr("This is the last round already.");
    }
    return std::nullopt;
}

} // namespace fairground
