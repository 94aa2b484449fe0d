#pragma once

#include "games/doors/doors.h"
#include "games/game_rules.h"

namespace fairground {

/// Classic treasures on the classic wheel become ones of equal expected value, with no loss. A teacher's
/// own numbers stay as they are.
[[nodiscard]] DoorsNumbers doorsForTeams(DoorsNumbers numbers);

/// A play is one door and one spin. A lone player keeps or changes the door and then spins. A team's pick
/// spins at once.
class DoorsRules : public GameRules {
public:
    enum Action { PickDoor, KeepDoor, ChangeDoor, SpinWheel };
    enum class Stage { Pick, Confirm, Spin, Result };

    struct Spin {
        int door; ///< From 0.
        int stop;
        int rank; ///< Of the token.
        bool won;
        Amount change;
    };

    DoorsRules(const DoorsNumbers& numbers, const GameOptions& options);

    [[nodiscard]] const DoorsNumbers& numbers() const { return m_numbers; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] int level() const { return m_level; }
    /// From 1, or 0 until one is picked.
    [[nodiscard]] int door() const { return m_door; }
    [[nodiscard]] const QList<Spin>& spins() const { return m_spins; }

    [[nodiscard]] std::shared_ptr<GameRules> copy() const override
    {
        return std::make_shared<DoorsRules>(*this);
    }
    [[nodiscard]] Amount scoreUnit() const override;
    void beginTurn(int round) override;
    [[nodiscard]] QList<PlayChoice> legalMoves() const override;
    [[nodiscard]] Refusal refuseNumber() const override;
    Amount apply(const GameMove& move, Random& random) override;
    /// Where every door is a bad bet, a right answer would otherwise be worse than a wrong one.
    [[nodiscard]] bool mayDecline() const override { return m_numbers.lossCosts; }
    [[nodiscard]] Refusal refuseToStop() const override;
    [[nodiscard]] QJsonObject replayState(const SoloProgress& progress) const override;

private:
    DoorsNumbers m_numbers;
    GameOptions m_options;
    Stage m_stage = Stage::Pick;
    int m_level = 1;
    int m_door = 0;
    QList<Spin> m_spins;
};

} // namespace fairground
