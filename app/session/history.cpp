#include "session/history.h"

namespace fairground {

History::History(const SessionPlan& plan) : m_steps{{std::make_shared<Session>(plan), plan.rules.seconds}} {}

QList<Move> History::legalMoves() const
{
    QList<Move> moves = session().legalMoves();
    if (canUndo())
        moves.append(Command::Undo);
    if (canRedo())
        moves.append(Command::Redo);
    return moves;
}

Refusal History::apply(const Move& move)
{
    const int allowed = session().plan().rules.seconds;
    if (const bool undoes = move == Move(Command::Undo); undoes || move == Move(Command::Redo)) {
        if (!(undoes ? canUndo() : canRedo()))
            return tr("There is nothing to undo or redo.");
        m_now += undoes ? -1 : 1;
        return std::nullopt;
    }
    if (const auto* clock = std::get_if<SetClock>(&move);
        clock && clock->seconds > 0 && clock->seconds <= allowed) {
        m_steps[m_now].secondsLeft = clock->seconds;
        return std::nullopt;
    }

    const auto next = std::make_shared<Session>(session());
    if (Refusal refusal = next->apply(move))
        return refusal;
    const bool sameTry =
        next->turn().asking == session().turn().asking && next->turn().team == session().turn().team;
    const int left = sameTry ? secondsLeft() : allowed;
    // Undoing it would otherwise give the team one more second.
    if (move == Move(Command::TimeOut))
        m_steps[m_now].secondsLeft = allowed;
    ++m_now;
    m_steps.remove(m_now, m_steps.size() - m_now);
    m_steps.append({next, left});
    return std::nullopt;
}

} // namespace fairground
