#pragma once

#include "session/plan.h"

#include <QPoint>

#include <memory>

namespace fairground {

/// One thing that a team or the teacher does: `answer 2`, `audience 3 12 0 9`. Teams, options and doors count
/// from 1, and options are as shown.
struct Move {
    QString verb;
    QList<qint64> numbers = {};

    /// A line of any other shape gives a verb that no match knows.
    [[nodiscard]] static Move parse(const QString& line);
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool is(const char* word, qsizetype count = 0) const;

    bool operator==(const Move&) const = default;
};

/// A team's try at a question.
struct Attempt {
    int asking = 0; ///< See `Turn::asking`.
    int question = 0;
    int team = 0;
    int option = -1; ///< In the pack's order, or -1 if time ran out.
    bool right = false;
    bool steal = false;
    QList<int> hands = {}; ///< The audience's votes, in the pack's order.

    bool operator==(const Attempt&) const = default;
};

/// Teams play a game in turns, each beginning with a question. A copy is cheap, and a refused move changes
/// nothing. Every draw follows from the seed and the turn alone, so a move that is made again ends the same.
///
/// | Phase | Moves |
/// |---|---|
/// | Ask | `answer N`, `timeout`, `fifty`, `search`, `audience HANDS...`, `skip`; `pass` declines a steal |
/// | Verdict | `next`, `skip`; in Darts, `throw` after a right answer |
/// | Pick | `door N`, which spins; `pass` where a loss would cost |
/// | Result | `next` |
/// | Any | `score TEAM HUNDREDTHS`, or in Millionaire `step TEAM N`; `finish` makes this round the last |
class Match {
public:
    static constexpr int mostHands = 999;

    enum class Phase { Ask, Verdict, Pick, Result, Over };

    struct Standing {
        Amount score = 0;
        int climbed = 0;
        QStringList lifelines; ///< Those not yet spent.
        bool out = false;

        bool operator==(const Standing&) const = default;
    };

    /// The question on the screen. Positions are as shown, from 0.
    struct Turn {
        int number = 0; ///< From 0, over all rounds.
        int asking = 0; ///< Counts the questions shown, skipped ones too.
        int question = 0;
        int team = 0;            ///< Who answers, and then spins or throws.
        bool opensRound = false; ///< Any but the first.
        bool stealing = false;
        QList<int> order = {};
        QList<int> removed = {};
        QList<int> hands = {};
        QStringList spent = {};
        int missed = -1; ///< What the team whose turn it was got wrong, if that is open to a steal.
        int answer = -1;
        bool right = false;
        bool timedOut = false;
        QList<Standing> before = {}; ///< What a skip goes back to.

        bool operator==(const Turn&) const = default;
    };

    struct Spin {
        int door = 0;
        int stop = 0;
        Amount change = 0;

        bool operator==(const Spin&) const = default;
    };

    explicit Match(const MatchPlan& plan);

    [[nodiscard]] Refusal apply(const Move& move);

    [[nodiscard]] const MatchPlan& plan() const { return *m_plan; }
    [[nodiscard]] const Pack& pack() const { return *m_pack; } ///< See `MatchPlan::packInPlay`.
    [[nodiscard]] bool plays(const char* game) const { return m_plan->rules.game == QLatin1StringView(game); }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] const Turn& turn() const { return m_turn; }
    [[nodiscard]] const Question& question() const { return m_pack->questions[m_turn.question]; }
    [[nodiscard]] int round() const { return m_turn.number / teams(); } ///< From 0.
    [[nodiscard]] int rounds() const { return m_rounds; }
    [[nodiscard]] int teams() const { return m_plan->rules.teamCount(); }
    [[nodiscard]] const QList<Standing>& standings() const { return m_standings; }
    [[nodiscard]] const QList<Attempt>& answers() const { return m_answers; }
    [[nodiscard]] const QList<int>& skipped() const { return m_skipped; }
    [[nodiscard]] const QList<Spin>& spins() const { return m_spins; }
    [[nodiscard]] const QList<QPoint>& darts() const { return m_darts; }

    /// Without those to a question that is still open to a steal.
    [[nodiscard]] QList<Attempt> settledAnswers() const;

    /// The move that goes on without a choice: `next`, `throw` or `pass`. Empty if there is none.
    [[nodiscard]] QString onward() const;

    /// From 0 to `count` - 1, and the same throughout one team's try at a question.
    [[nodiscard]] int drawLot(qsizetype count) const;

    /// From 1. Equal scores share a place, and the next is left out.
    [[nodiscard]] int placeOf(int team) const;

    /// Where a wrong answer would leave the team. Steals can reach the top early, so that is safe too.
    [[nodiscard]] int safeStep(int team) const;

    /// Every team has had as many turns, so `finish` ends the match at once.
    [[nodiscard]] bool isBetweenRounds() const;

    /// What the treasures are multiplied by. The pack's levels are spread over the rounds.
    [[nodiscard]] int level() const;

    [[nodiscard]] QStringList offeredLifelines() const;
    [[nodiscard]] Refusal refuseLifeline(const QString& lifeline) const;
    [[nodiscard]] bool skipWouldRepeat() const { return m_spares.isEmpty(); }

    /// The number of the turn after this one, if the match has another.
    [[nodiscard]] std::optional<int> nextTurn() const;

    /// The question on the screen, the next turn's, and the one that a skip would bring.
    [[nodiscard]] QList<Question> upcoming() const;

    /// For two matches of one plan.
    [[nodiscard]] bool isAsFarAs(const Match& other) const;

private:
    enum class Draw { Order, Fifty, Reward };

    Refusal takeWhileAsking(const Move& move);
    Refusal takeAfterwards(const Move& move);
    void ask(int number);
    void goOn();
    Refusal answer(qint64 position);
    void settle(int position);
    Refusal useLifeline(const Move& move);
    Refusal skip();
    Refusal spin(qint64 number);
    void throwDart();
    Refusal correct(const Move& move);
    Refusal finish();
    void standOn(Standing& standing, int step) const;
    [[nodiscard]] std::optional<int> stealer() const;
    [[nodiscard]] std::optional<int> standIn(int number) const;
    bool replaceQuestion(int number);
    [[nodiscard]] Random random(Draw draw, int serial) const;

    std::shared_ptr<const MatchPlan> m_plan;
    std::shared_ptr<const Pack> m_pack;
    Phase m_phase = Phase::Ask;
    Turn m_turn;
    int m_rounds;
    QList<Standing> m_standings;
    QList<Attempt> m_answers;
    QList<int> m_dealt; ///< Each turn's question, with the stand-ins for skipped ones.
    QList<int> m_spares;
    QList<int> m_skipped;
    QList<Spin> m_spins;
    QList<QPoint> m_darts;

    Q_DECLARE_TR_FUNCTIONS(Match)
};

} // namespace fairground
