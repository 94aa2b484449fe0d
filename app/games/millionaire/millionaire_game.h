#pragma once

#include "core/random.h"
#include "games/game.h"

namespace fairground {

/// Millionaire. A turn is one question: any of `fifty` and `search`, then `answer N` and `next`, or `walk`.
/// Each player has a place on the ladder and lifelines of their own.
class MillionaireGame : public Game {
public:
    explicit MillionaireGame(const GameSetup& setup);

    [[nodiscard]] QJsonObject scenery(const Wording& wording) const override;
    [[nodiscard]] QStringList asked() const override { return m_asked; }
    [[nodiscard]] QList<Question> upcoming() const override;

protected:
    [[nodiscard]] Refusal take(const Action& action) override;
    [[nodiscard]] QJsonObject details(const Wording& wording) const override;

private:
    struct Climber {
        int climbed = 0;
        QStringList lifelines; ///< Those not yet spent.
        bool walked = false;
    };

    /// The question on the screen. Positions are as shown, from 0.
    struct Turn {
        int step = 0;
        int question = 0;
        QList<int> order;
        int right = 0;
        QList<int> removed;
        std::optional<int> answer;
        bool searched = false;
    };

    void ask();
    Refusal answer(int number);
    Refusal useFifty();
    Refusal useSearch();
    void walk();
    [[nodiscard]] Refusal refuseLifeline(const QString& lifeline) const;
    [[nodiscard]] const Question& question() const { return m_pack.questions[m_turn.question]; }
    [[nodiscard]] QString phase() const;

    Pack m_pack;
    Random m_random;
    Ladder m_ladder;
    QList<int> m_dealt;
    QList<Climber> m_climbers;
    Turn m_turn;
    QStringList m_asked;

    Q_DECLARE_TR_FUNCTIONS(MillionaireGame)
};

} // namespace fairground
