#include "session/session.h"

namespace fairground {

Session::Session(const SessionPlan& plan)
    : m_plan(std::make_shared<const SessionPlan>(plan)), m_kind(&plan.rules.kind()),
      m_game(plan.pack.games.start(*m_kind, {isSolo(), plan.rules.rounds})),
      m_random(plan.random.value_or(Random(0))), m_rounds(plan.rules.rounds),
      m_seats(teams(), {0, m_game->lifelines()}), m_dealt(plan.deal.turns), m_spares(plan.deal.spares)
{
    beginTurn(0);
}

Refusal Session::apply(const Move& move)
{
    if (Refusal refused = refusal(move))
        return refused;
    if (move == Move(UseLifeline{Lifeline::Audience}))
        return notNow(); // It is offered without hands, but is not taken so.
    m_game = m_game->copy();
    std::visit(Overloaded{[&](Command command) { take(command); },
                          [&](const Answer& answer) { settle(answer.response); },
                          [&](const UseLifeline& use) { useLifeline(use); },
                          [&](const GameMove& own) { play(own); }, [&](const SetScore& set) { correct(set); },
                          [&](const SetStep& set) { correct(set); }, [](const SetClock& /*set*/) {}},
               move);
    return std::nullopt;
}

void Session::take(Command command)
{
    if (command == Command::TimeOut) {
        settle(std::nullopt);
    } else if (command == Command::Skip) {
        skip();
    } else if (command == Command::Finish) {
        finish();
    } else if (command == Command::Stop) {
        m_stopped = true;
    } else if (m_phase == Phase::Ask) {
        m_phase = Phase::Verdict; // The steal is declined.
    } else if (m_phase == Phase::Verdict && m_turn.right && !m_game->legalMoves().isEmpty()) {
        m_phase = Phase::Play;
        m_turn.leftQuestion = true;
    } else {
        goOn();
    }
}

Random Session::seeded(Draw draw, int serial) const
{
    constexpr quint64 stride = 0x9E3779B97F4A7C15;
    return Random(m_plan->seed +
                  stride * (3 * static_cast<quint64>(serial) + static_cast<quint64>(draw) + 1));
}

/// The classic game draws from one stream. In a match each draw follows from the seed and the turn alone, so
/// that a move which is undone and made again ends the same.
Random& Session::randomFor(Draw draw, int serial)
{
    if (!isSolo())
        m_random = seeded(draw, serial);
    return m_random;
}

int Session::drawLot(qsizetype count) const
{
    // The other draws count upward from the seed, so these count downward.
    return seeded(Draw::Order, -2 * m_turn.asking - (m_turn.stealing ? 1 : 0)).below(count);
}

void Session::beginTurn(int number)
{
    const bool opensRound = number == m_turn.number ? m_turn.opensRound : number / teams() > round();
    m_turn = {.number = number,
              .asking = m_turn.asking + 1,
              .question = m_dealt.value(number),
              .team = number % teams(),
              .opensRound = opensRound,
              .before = m_seats};
    m_game->beginTurn(round());
    m_phase = asksQuestions() ? Phase::Ask : Phase::Play;
    if (asksQuestions())
        m_turn.prompt =
            makePrompt(question(), pack().shuffling().options, randomFor(Draw::Order, m_turn.asking));
}

void Session::goOn()
{
    const std::optional<int> number = nextTurn();
    if (!number) {
        m_phase = Phase::Over;
        return;
    }
    if (m_skipped.contains(m_dealt.value(*number)))
        replaceQuestion(*number);
    beginTurn(*number);
}

void Session::settle(const std::optional<Response>& response)
{
    const Mark given = response ? mark(question(), *response) : Mark();
    QList<int> hands;
    if (!m_turn.stealing && !m_turn.hands.isEmpty()) {
        for (const Response& listed : responsesTo(question()))
            hands.append(m_turn.hands[positionOf(m_turn.prompt, listed) - 1]);
    }
    m_answers.append(
        {m_turn.asking, m_turn.question, m_turn.team, response, given.right, m_turn.stealing, hands});
    // A steal is at no risk.
    if (Seat& own = m_seats[m_turn.team]; given.right || !m_turn.stealing) {
        own.score = m_game->scoreAfter(own.score, given);
        own.out = own.out || (!given.right && m_plan->rules.knockout && m_kind->allowsKnockout);
    }
    m_turn.timedOut = !response;

    const std::optional<int> next = given.right ? std::nullopt : stealer();
    if (const std::optional<Prompt> rest = next ? promptForSteal(m_turn.prompt, response) : std::nullopt;
        next && rest) {
        m_turn.stealing = true;
        m_turn.team = *next;
        m_turn.prompt = *rest;
        return;
    }
    m_turn.response = response;
    m_turn.right = given.right;
    m_phase = Phase::Verdict;
}

std::optional<int> Session::stealer() const
{
    for (int ahead = 1; ahead < teams() && m_plan->rules.steals && !m_turn.stealing; ++ahead) {
        if (const int team = (m_turn.team + ahead) % teams(); !m_seats[team].out)
            return team;
    }
    return std::nullopt;
}

void Session::useLifeline(const UseLifeline& use)
{
    m_seats[m_turn.team].lifelines.removeOne(use.lifeline);
    if (use.lifeline == Lifeline::Fifty)
        halve(question(), m_turn.prompt, randomFor(Draw::Fifty, m_turn.asking));
    else if (use.lifeline == Lifeline::Search)
        m_turn.searched = true;
    else
        m_turn.hands = use.hands;
}

void Session::play(const GameMove& move)
{
    m_seats[m_turn.team].score += m_game->apply(move, randomFor(Draw::Play, m_turn.number));
    m_phase = m_game->legalMoves().isEmpty() ? Phase::Result : Phase::Play;
}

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
