#pragma once

#include "pack/pack.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace fairground {

/// One move, as the mouse, the keys and the command line all send it: `spin`, `door 2`.
struct Action {
    QString verb;
    std::optional<int> number = {};

    /// Ignores letter case and spacing. A line of any other shape gives a verb that no game knows.
    [[nodiscard]] static Action parse(const QString& line);

    [[nodiscard]] bool is(const char* word) const { return verb == QLatin1StringView(word) && !number; }
    [[nodiscard]] bool picks(const char* word) const { return verb == QLatin1StringView(word) && number; }
};

/// Why an action was not taken, in the user's language. Nothing when it was.
using Refusal = std::optional<QString>;

/// With the actions, this decides a whole game.
struct GameSetup {
    Pack pack;           ///< Sound for this game: see `validate`.
    QList<int> playable; ///< The questions that are fit to ask.
    quint64 seed = 0;
    int players = 1;
    QStringList asked = {}; ///< Keys of the questions of earlier games, the longest ago first.
};

/// How a game words what it reports. It has no effect on what happens.
struct Wording {
    QString language = {};     ///< Empty for the pack's own.
    QString searchEngine = {}; ///< Empty for the default.

    bool operator==(const Wording&) const = default;
};

/// A state machine in which players take turns. A refused action changes nothing.
class Game {
public:
    explicit Game(int players) : m_seats(players) {}
    virtual ~Game() = default;
    Q_DISABLE_COPY_MOVE(Game)

    [[nodiscard]] Refusal apply(const Action& action);

    /// All that changes in play. `fairground-cli replay` prints it, so its keys are a promise.
    [[nodiscard]] QJsonObject state(const Wording& wording = {}) const;

    /// All that stays the same through the game and that a stage needs to draw it.
    [[nodiscard]] virtual QJsonObject scenery(const Wording& wording) const = 0;

    /// Keys of the questions that this game has shown, in order.
    [[nodiscard]] virtual QStringList asked() const { return {}; }

    /// The question on the screen and those that may come next, for what takes time to prepare.
    [[nodiscard]] virtual QList<Question> upcoming() const { return {}; }

    /// False while the rules hold the player to a choice.
    [[nodiscard]] virtual bool mayLeave() const { return true; }

    [[nodiscard]] bool over() const;
    [[nodiscard]] int players() const { return static_cast<int>(m_seats.size()); }
    [[nodiscard]] int player() const { return m_player; } ///< Whose turn it is, from 0.
    [[nodiscard]] Amount score() const { return m_seats[m_player].score; }

protected:
    [[nodiscard]] virtual Refusal take(const Action& action) = 0;
    [[nodiscard]] virtual QJsonObject details(const Wording& wording) const = 0;

    void setScore(Amount score) { m_seats[m_player].score = score; }

    /// The current player takes no more turns. The game is over when nobody does.
    void retire() { m_seats[m_player].retired = true; }
    [[nodiscard]] bool retired() const { return m_seats[m_player].retired; }

    /// To the next player who has not retired, if there is one.
    void passTurn();

    /// The refusal of an action that makes no sense now.
    [[nodiscard]] static QString expected(const QString& actions);

private:
    struct Seat {
        Amount score = 0;
        bool retired = false;
    };

    QList<Seat> m_seats;
    int m_player = 0;

    Q_DECLARE_TR_FUNCTIONS(Game)
};

} // namespace fairground
