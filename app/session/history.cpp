#include "session/history.h"

namespace fairground {

History::History(const MatchPlan& plan) : m_steps{{Match(plan), plan.rules.seconds}} {}

Refusal History::apply(const Move& move)
{
    const int allowed = match().plan().rules.seconds;
    if (move.is("undo") || move.is("redo")) {
        if (!(move.is("undo") ? canUndo() : canRedo()))
            return tr("There is nothing to undo or redo.");
        m_now += move.is("undo") ? -1 : 1;
        return std::nullopt;
    }
    if (move.is("clock", 1) && move.numbers.first() > 0 && move.numbers.first() <= allowed) {
        m_steps[m_now].secondsLeft = static_cast<int>(move.numbers.first());
        return std::nullopt;
    }

    Moment next = m_steps[m_now];
    if (Refusal refusal = next.match.apply(move))
        return refusal;
    if (next.match.turn().asking != match().turn().asking || next.match.turn().team != match().turn().team)
        next.secondsLeft = allowed;
    // Undoing it would otherwise give the team one more second.
    if (move.is("timeout"))
        m_steps[m_now].secondsLeft = allowed;
    ++m_now;
    m_steps.remove(m_now, m_steps.size() - m_now);
    m_steps.append(next);
    return std::nullopt;
}

} // namespace fairground
