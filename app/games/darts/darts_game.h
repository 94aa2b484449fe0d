#pragma once

#include "core/random.h"
#include "games/game.h"

#include <QPoint>

namespace fairground {

/// Darts. A turn is one `throw`.
class DartsGame : public Game {
public:
    explicit DartsGame(const GameSetup& setup);

    [[nodiscard]] QJsonObject scenery(const Wording& wording) const override;

protected:
    [[nodiscard]] Refusal take(const Action& action) override;
    [[nodiscard]] QJsonObject details(const Wording& wording) const override;

private:
    struct Dart {
        int player;
        QPoint point;
    };

    [[nodiscard]] int throwsLeft() const;

    DartsRules m_rules;
    Random m_random;
    QList<Dart> m_darts;
};

} // namespace fairground
