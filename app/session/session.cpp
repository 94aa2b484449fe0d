#include "session/session.h"

#include "games/darts/darts.h"
#include "games/doors/doors.h"
#include "games/millionaire/deal.h"

#include <algorithm>

namespace fairground {
namespace {

QString notNow()
{
    return QCoreApplication::translate("Match", "That is not possible at this point of the match.");
}

} // namespace

Move Move::parse(const QString& line)
{
    QStringList words = line.simplified().split(u' ');
    Move move{words.takeFirst()};
    for (const QString& word : std::as_const(words)) {
        bool isNumber = false;
        move.numbers.append(word.toLongLong(&isNumber));
        if (!isNumber)
            return {};
    }
    return move;
}

QString Move::text() const
{
    QString line = verb;
    for (const qint64 number : numbers)
        line += u' ' + QString::number(number);
    return line;
}

bool Move::is(const char* word, qsizetype count) const
{
    return verb == QLatin1StringView(word) && numbers.size() == count;
}

Match::Match(const MatchPlan& plan)
    : m_plan(std::make_shared<const MatchPlan>(plan)),
      m_pack(std::make_shared<const Pack>(plan.packInPlay())), m_rounds(plan.rules.rounds),
      m_standings(teams(), {0, 0, offeredLifelines()}), m_dealt(plan.deal.turns), m_spares(plan.deal.spares)
{
    ask(0);
}

Refusal Match::apply(const Move& move)
{
    if (move.is(plays("millionaire") ? "step" : "score", 2))
        return correct(move);
    if (move.is("finish"))
        return finish();
    if (move.is("skip") && (m_phase == Phase::Ask || m_phase == Phase::Verdict))
        return skip();
    return m_phase == Phase::Ask ? takeWhileAsking(move) : takeAfterwards(move);
}

Refusal Match::takeWhileAsking(const Move& move)
{
    if (move.is("answer", 1))
        return answer(move.numbers.first() - 1);
    if (move.is("fifty") || move.is("search") || move.is("audience", m_turn.order.size()))
        return useLifeline(move);
    if (move.is("timeout"))
        settle(-1);
    else if (move.is("pass") && m_turn.stealing)
        m_phase = Phase::Verdict;
    else
        return notNow();
    return std::nullopt;
}

Refusal Match::takeAfterwards(const Move& move)
{
    const bool earned = m_phase == Phase::Verdict && m_turn.right;
    if (m_phase == Phase::Pick && move.is("door", 1))
        return spin(move.numbers.first());
    // Where every door is a bad bet, a right answer would otherwise be worse than a wrong one.
    const bool declines = m_phase == Phase::Pick && move.is("pass") && m_pack->doors.lossCosts;
    const bool done =
        m_phase == Phase::Result || (m_phase == Phase::Verdict && (!earned || plays("millionaire")));
    if (declines || (done && move.is("next")))
        goOn();
    else if (earned && plays("doors") && move.is("next"))
        m_phase = Phase::Pick;
    else if (earned && plays("darts") && move.is("throw"))
        throwDart();
    else
        return notNow();
    return std::nullopt;
}

Random Match::random(Draw draw, int serial) const
{
    constexpr quint64 stride = 0x9E3779B97F4A7C15;
    return Random(m_plan->seed +
                  stride * (3 * static_cast<quint64>(serial) + static_cast<quint64>(draw) + 1));
}

int Match::drawLot(qsizetype count) const
{
    // The other draws count upward from the seed, so these count downward.
    return random(Draw::Order, -2 * m_turn.asking - (m_turn.stealing ? 1 : 0)).below(count);
}

QList<Attempt> Match::settledAnswers() const
{
    QList<Attempt> answers = m_answers;
    if (m_phase == Phase::Ask)
        answers.removeIf([&](const Attempt& given) { return given.asking == m_turn.asking; });
    return answers;
}

QString Match::onward() const
{
    if (m_phase == Phase::Ask)
        return m_turn.stealing ? "pass" : "";
    if (m_phase == Phase::Pick)
        return m_pack->doors.lossCosts ? "pass" : "";
    if (m_phase == Phase::Verdict && m_turn.right && plays("darts"))
        return "throw";
    return m_phase == Phase::Over ? "" : "next";
}

QList<Question> Match::upcoming() const
{
    QList<Question> questions{question()};
    if (const std::optional<int> next = nextTurn())
        questions.append(m_pack->questions[m_dealt[*next]]);
    if (const std::optional<int> spare = standIn(m_turn.number))
        questions.append(m_pack->questions[*spare]);
    return questions;
}

void Match::ask(int number)
{
    const bool opensRound = number == m_turn.number ? m_turn.opensRound : number / teams() > round();
    m_turn = {
        .number = number, .asking = m_turn.asking + 1, .question = m_dealt[number], .team = number % teams()};
    m_turn.opensRound = opensRound;
    m_turn.before = m_standings;
    Random shuffle = random(Draw::Order, m_turn.asking);
    m_turn.order = orderOptions(question(), m_pack->millionaire.shuffleOptions, shuffle);
    m_phase = Phase::Ask;
}

std::optional<int> Match::nextTurn() const
{
    for (int number = m_turn.number + 1; number < m_rounds * teams(); ++number) {
        if (!m_standings[number % teams()].out)
            return number;
    }
    return std::nullopt;
}

void Match::goOn()
{
    const std::optional<int> number = nextTurn();
    if (!number) {
        m_phase = Phase::Over;
        return;
    }
    if (m_skipped.contains(m_dealt[*number]))
        replaceQuestion(*number);
    ask(*number);
}

Refusal Match::answer(qint64 position)
{
    if (position < 0 || position >= m_turn.order.size() || position == m_turn.missed ||
        m_turn.removed.contains(position))
        return notNow();
    settle(static_cast<int>(position));
    return std::nullopt;
}

void Match::settle(int position)
{
    const int option = m_turn.order.value(position, -1);
    const bool right = option >= 0 && question().options[option].right;
    QList<int> hands(m_turn.stealing ? 0 : m_turn.hands.size());
    for (int shown = 0; shown < hands.size(); ++shown)
        hands[m_turn.order[shown]] = m_turn.hands[shown];
    m_answers.append({m_turn.asking, m_turn.question, m_turn.team, option, right, m_turn.stealing, hands});

    if (Standing& standing = m_standings[m_turn.team]; plays("millionaire") && right) {
        standOn(standing, standing.climbed + 1);
    } else if (plays("millionaire") && !m_turn.stealing) {
        standOn(standing, safeStep(m_turn.team));
        standing.out = m_plan->rules.knockout;
    }

    m_turn.timedOut = position < 0;
    // With one option left there would be nothing to know.
    const bool open = m_turn.order.size() - m_turn.removed.size() - (position < 0 ? 0 : 1) > 1;
    if (const std::optional<int> next = stealer(); next && open && !right) {
        m_turn.stealing = true;
        m_turn.team = *next;
        m_turn.missed = position;
        return;
    }
    m_turn.answer = position;
    m_turn.right = right;
    m_phase = Phase::Verdict;
}

int Match::safeStep(int team) const
{
    const Ladder& ladder = m_pack->millionaire.ladder;
    int step = m_standings[team].climbed;
    while (step > 0 && step < ladder.size() && !ladder[step - 1].safe)
        --step;
    return step;
}

std::optional<int> Match::stealer() const
{
    for (int ahead = 1; ahead < teams() && m_plan->rules.steals && !m_turn.stealing; ++ahead) {
        if (const int team = (m_turn.team + ahead) % teams(); !m_standings[team].out)
            return team;
    }
    return std::nullopt;
}

void Match::standOn(Standing& standing, int step) const
{
    const Ladder& ladder = m_pack->millionaire.ladder;
    standing.climbed = qMin(step, static_cast<int>(ladder.size()));
    standing.score = ladder.value(standing.climbed - 1).value;
}

QStringList Match::offeredLifelines() const
{
    const QStringList& allowed = m_pack->millionaire.lifelines;
    if (!plays("millionaire") || allowed.isEmpty())
        return {};
    QStringList offered{fiftyLifeline, searchLifeline};
    offered.removeIf([&](const QString& lifeline) { return !allowed.contains(lifeline); });
    return offered << audienceLifeline;
}

Refusal Match::refuseLifeline(const QString& lifeline) const
{
    if (m_phase != Phase::Ask || m_turn.stealing || !offeredLifelines().contains(lifeline))
        return notNow();
    if (!m_standings[m_turn.team].lifelines.contains(lifeline))
        return tr("This team has used that lifeline.");
    if (lifeline == fiftyLifeline && m_turn.order.size() == 2)
        return notNow();
    return std::nullopt;
}

Refusal Match::useLifeline(const Move& move)
{
    if (Refusal refusal = refuseLifeline(move.verb))
        return refusal;
    QList<int> hands;
    for (const qint64 count : move.numbers) {
        if (count < 0 || count > (m_turn.removed.contains(hands.size()) ? 0 : mostHands))
            return notNow();
        hands.append(static_cast<int>(count));
    }
    if (move.verb == audienceLifeline) {
        if (hands.count(0) == hands.size())
            return notNow();
        m_turn.hands = hands;
    }
    if (move.verb == fiftyLifeline) {
        for (int position = 0; position < m_turn.order.size(); ++position) {
            if (!question().options[m_turn.order[position]].right)
                m_turn.removed.append(position);
        }
        m_turn.removed.removeAt(random(Draw::Fifty, m_turn.asking).below(m_turn.removed.size()));
    }
    m_standings[m_turn.team].lifelines.removeOne(move.verb);
    m_turn.spent.append(move.verb);
    return std::nullopt;
}

int Match::level() const
{
    const int rounds = m_plan->rules.rounds;
    return 1 + round() * qMin(m_pack->doors.levels, rounds) / rounds;
}

Refusal Match::spin(qint64 number)
{
    const DoorsRules& rules = m_pack->doors;
    if (number < 1 || number > rules.doors.size())
        return notNow();
    const Door& door = rules.doors[number - 1];
    Random draws = random(Draw::Reward, m_turn.number);
    const int stop = spinWheel(draws);
    m_spins.append({static_cast<int>(number - 1), stop,
                    gain(rules, door, level(), opens(rules, tokenAt(rules, stop), door))});
    m_standings[m_turn.team].score += m_spins.last().change;
    m_phase = Phase::Result;
    return std::nullopt;
}

void Match::throwDart()
{
    const DartsRules& rules = m_pack->darts;
    Random draws = random(Draw::Reward, m_turn.number);
    m_darts.append(landing(draws));
    m_standings[m_turn.team].score += wholeUnits(rules.rings.value(ringAt(rules, m_darts.last())).points);
    m_phase = Phase::Result;
}

int Match::placeOf(int team) const
{
    const auto isAhead = [&](const Standing& other) { return other.score > m_standings[team].score; };
    return 1 + static_cast<int>(std::count_if(m_standings.begin(), m_standings.end(), isAhead));
}

bool Match::isAsFarAs(const Match& other) const
{
    const auto parts = [](const Match& match) {
        return std::tie(match.m_phase, match.m_turn, match.m_rounds, match.m_standings, match.m_answers,
                        match.m_dealt, match.m_spares, match.m_skipped, match.m_spins, match.m_darts);
    };
    return parts(*this) == parts(other);
}

} // namespace fairground
