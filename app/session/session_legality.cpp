// Which moves a session takes now, and why it refuses the others.

#include "session/session.h"

namespace fairground {

QString Session::notNow()
{
    return tr("That is not possible at this point of the match.");
}

QList<PlayChoice> Session::playChoices() const
{
    if (m_stopped || (m_phase == Phase::Verdict ? !m_turn.right : m_phase != Phase::Play))
        return {};
    // A play with nothing to choose is made straight from the verdict.
    const QList<PlayChoice> choices = m_game->legalMoves();
    return m_phase == Phase::Play || choices.size() == 1 ? choices : QList<PlayChoice>();
}

QList<Move> Session::movesOfPhase() const
{
    QList<Move> moves;
    for (const PlayChoice& choice : playChoices())
        moves.append(choice.move);
    if (m_phase == Phase::Ask) {
        for (const Response& response : responsesTo(m_turn.prompt))
            moves.append(Answer{response});
        moves << UseLifeline{Lifeline::Fifty} << UseLifeline{Lifeline::Search};
    } else if (moves.isEmpty() && m_phase != Phase::Over) {
        moves.append(Command::Continue);
    }
    if (isSolo()) {
        if (!m_kind->stopVerb.isEmpty() && !m_game->refuseToStop())
            moves.append(Command::Stop);
        return moves;
    }
    if (m_phase == Phase::Ask)
        moves << UseLifeline{Lifeline::Audience} << Command::TimeOut;
    if (m_phase == Phase::Ask ? m_turn.stealing : m_phase == Phase::Play && m_game->mayDecline())
        moves.append(Command::Pass);
    if (m_phase == Phase::Ask || m_phase == Phase::Verdict)
        moves.append(Command::Skip);
    return moves << Command::Finish;
}

QList<Move> Session::legalMoves() const
{
    QList<Move> moves = movesOfPhase();
    moves.removeIf([&](const Move& move) { return refusal(move).has_value(); });
    return moves;
}

std::optional<Move> Session::onward() const
{
    const QList<PlayChoice> choices = playChoices();
    const Move move = choices.size() == 1 ? Move(choices.first().move) : Command::Continue;
    return refusal(move) ? std::nullopt : std::optional(move);
}

bool Session::belongsToPhase(const Move& move) const
{
    if (std::holds_alternative<SetScore>(move) || std::holds_alternative<SetStep>(move))
        return !isSolo() && m_game->steps().isEmpty() == std::holds_alternative<SetScore>(move);
    const auto isAlike = Overloaded{
        [](Command one, Command other) { return one == other; },
        [](const Answer& /*one*/, const Answer& /*other*/) { return true; },
        [](const UseLifeline& one, const UseLifeline& other) { return one.lifeline == other.lifeline; },
        [](const GameMove& one, const GameMove& other) { return one.action == other.action; },
        [](const auto& /*one*/, const auto& /*other*/) { return false; }};
    const QList<Move> moves = movesOfPhase();
    return std::any_of(moves.begin(), moves.end(),
                       [&](const Move& other) { return std::visit(isAlike, move, other); });
}

Refusal Session::refusal(const Move& move) const
{
    if (isSolo() && isOver())
        return tr("The game is over.");
    if (!belongsToPhase(move))
        return (move == Move(Command::Stop) ? m_game->refuseToStop() : std::nullopt).value_or(notNow());
    constexpr Amount largest = wholeUnits(limits::amount);
    return std::visit(
        Overloaded{
            [&](Command command) { return refuseCommand(command); },
            [&](const Answer& answer) { return refuseResponse(m_turn.prompt, answer.response); },
            [&](const UseLifeline& use) { return refuseLifeline(use); },
            [&](const GameMove& own) {
                return movesOfPhase().contains(Move(own)) ? Refusal()
                                                          : m_game->refuseNumber().value_or(notNow());
            },
            [&](const SetScore& set) { return refuseCorrection(set.team, set.score, -largest, largest); },
            [&](const SetStep& set) {
                return refuseCorrection(set.team, set.step, 0, m_game->steps().size());
            },
            [](const SetClock& /*set*/) { return Refusal(notNow()); }},
        move);
}

Refusal Session::refuseCommand(Command command) const
{
    if (command == Command::Skip && !standIn(m_turn.number))
        return tr("There is no other question to ask instead.");
    if (command == Command::Finish && !isBetweenRounds() &&
        (m_phase == Phase::Over || round() + 1 >= m_rounds))
        return tr("This is the last round already.");
    return std::nullopt;
}

Refusal Session::refuseLifeline(const UseLifeline& use) const
{
    if (m_turn.stealing)
        return notNow();
    if (!m_game->lifelines().contains(use.lifeline))
        return tr("This pack does not offer that lifeline.");
    if (!seat().lifelines.contains(use.lifeline))
        return isSolo() ? tr("That lifeline has been used.") : tr("This team has used that lifeline.");
    if (use.lifeline == Lifeline::Fifty && !canHalve(m_turn.prompt))
        return tr("There are only two options, so keep 50-50 for later.");
    if (use.hands.isEmpty())
        return std::nullopt;
    const QList<Response> listed = responsesTo(m_turn.prompt);
    bool valid = use.hands.size() == listed.size() && use.hands.count(0) < use.hands.size();
    for (int position = 0; valid && position < listed.size(); ++position)
        valid = limits::Range{0, refuseResponse(m_turn.prompt, listed[position]) ? 0 : mostHands}.holds(
            use.hands[position]);
    return valid ? Refusal() : notNow();
}

Refusal Session::refuseCorrection(int team, qint64 value, qint64 least, qint64 most) const
{
    if (team < 0 || team >= teams() || value < least || value > most)
        return tr("A team cannot have that score.");
    return std::nullopt;
}

} // namespace fairground
