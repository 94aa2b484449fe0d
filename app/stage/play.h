#pragma once

#include "games/catalogue.h"

#include <QObject>

namespace fairground {

/// One game on the stage. An action changes `state` at once; `shown` follows only at `reveal`, so the
/// screen binds to `shown` and gives nothing away while it animates toward `state`.
class Play : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString game READ game CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY sceneryChanged)
    Q_PROPERTY(QVariant scenery READ scenery NOTIFY sceneryChanged)
    Q_PROPERTY(QVariant state READ state NOTIFY stateChanged)
    Q_PROPERTY(QVariant shown READ shown NOTIFY shownChanged)
    Q_PROPERTY(bool mayLeave READ mayLeave NOTIFY stateChanged)
    Q_PROPERTY(double best MEMBER m_best NOTIFY bestChanged)
    Q_PROPERTY(bool newBest MEMBER m_newBest NOTIFY bestChanged)

public:
    Play(const GameKind& kind, const GameSetup& setup, Wording wording, QObject* parent);

    [[nodiscard]] QString game() const { return m_kind.id; }
    [[nodiscard]] QString title() const { return m_kind.title(); }
    [[nodiscard]] QJsonObject scenery() const { return m_game->scenery(m_wording); }
    [[nodiscard]] QJsonObject state() const { return m_state; }
    [[nodiscard]] QJsonObject shown() const { return m_shown; }
    [[nodiscard]] const Game& rules() const { return *m_game; }
    [[nodiscard]] bool mayLeave() const { return m_game->mayLeave(); }

    /// Takes an action such as `door 2`, or signals `refused` and returns false.
    Q_INVOKABLE bool act(const QString& action);
    Q_INVOKABLE void reveal();

    /// Where the search lifeline would go for the question on the screen.
    Q_INVOKABLE [[nodiscard]] QString searchAddress() const;

    [[nodiscard]] const Wording& wording() const { return m_wording; }
    void reword(const Wording& wording);
    void setBest(Amount best, bool isNew);

signals:
    void acted();
    void refused(const QString& reason);
    void sceneryChanged();
    void stateChanged();
    void shownChanged();
    void bestChanged();

private:
    const GameKind& m_kind;
    Wording m_wording;
    std::unique_ptr<Game> m_game;
    QJsonObject m_state;
    QJsonObject m_shown;
    double m_best = 0;
    bool m_newBest = false;
};

} // namespace fairground
