#pragma once

#include "core/problem.h"
#include "games/game.h"

#include <memory>

namespace fairground {

/// What the stage and the command line need to know of a game.
struct GameKind {
    QString id;
    QString (*title)();
    std::unique_ptr<Game> (*start)(const GameSetup& setup);

    /// What is wrong with the pack's numbers for this game.
    Problems (*check)(const Pack& pack);
    void (*useClassicNumbers)(Pack& pack);
    bool needsQuestions;
    bool scoresPoints = false; ///< Whatever the pack's currency is.

    /// Exact odds for scripts, and the same as lines for people. The numbers must be sound.
    QJsonObject (*odds)(const Pack& pack);
    QStringList (*describeOdds)(const Pack& pack);
};

/// Every game, in the order of the home screen.
[[nodiscard]] const QList<GameKind>& gameKinds();
[[nodiscard]] QStringList gameIds();

/// Null for an unknown id.
[[nodiscard]] const GameKind* findGameKind(const QString& id);

/// The message for an id that `findGameKind` does not know.
[[nodiscard]] QString unknownGame(const QString& id);

/// The errors that stop this game from starting.
[[nodiscard]] Problems obstacles(const GameKind& kind, const GameSetup& setup);

} // namespace fairground
