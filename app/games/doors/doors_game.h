#pragma once

#include "core/random.h"
#include "games/game.h"

namespace fairground {

/// Treasure Doors. A turn is one level: `door N`, `keep` or `change N`, `spin`, then `next` or `quit`.
class DoorsGame : public Game {
public:
    explicit DoorsGame(const GameSetup& setup);

    [[nodiscard]] QJsonObject scenery(const Wording& wording) const override;
    [[nodiscard]] bool mayLeave() const override;

protected:
    [[nodiscard]] Refusal take(const Action& action) override;
    [[nodiscard]] QJsonObject details(const Wording& wording) const override;

private:
    enum class Phase { Pick, Confirm, Spin, Result };

    struct Outcome {
        int door;
        int stop;
        int token;
        bool won;
        Amount change;
    };

    Refusal pick(int number, Phase then);
    void spin();
    void nextTurn();
    [[nodiscard]] int level() const;
    [[nodiscard]] QJsonObject describe(const Outcome& outcome) const;

    Pack m_pack;
    Random m_random;
    QList<QList<Outcome>> m_outcomes; ///< By player, then by level.
    Phase m_phase = Phase::Pick;
    int m_door = 0;

    Q_DECLARE_TR_FUNCTIONS(DoorsGame)
};

} // namespace fairground
