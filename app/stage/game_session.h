#pragma once

#include "classes/vote_log.h"
#include "platform/files/journal_saver.h"
#include "session/match_file.h"
#include "session/match_view.h"

#include <QObject>
#include <QSet>
#include <QTimer>

namespace fairground {

/// A match on the stage. A move goes to the disk first. Then `state` follows, or at once while saving fails,
/// and `shown` follows at `reveal`. Moves also come from the timer and the host window, so the stage animates
/// what it is told of, not what it sent.
class GameSession : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString path READ path CONSTANT)
    Q_PROPERTY(QVariant scenery READ scenery NOTIFY sceneryChanged)
    Q_PROPERTY(QVariant state READ state NOTIFY stateChanged)
    Q_PROPERTY(QVariant shown READ shown NOTIFY shownChanged)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY clockChanged)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY pausedChanged)
    /// The class cannot see the whole question, so the timer waits.
    Q_PROPERTY(bool held READ held WRITE setHeld NOTIFY clockChanged)
    Q_PROPERTY(bool unsaved READ unsaved NOTIFY saveProgressed)
    /// See `describe(const Turnout&)`. It is of the match as shown.
    Q_PROPERTY(QVariant turnout READ turnout NOTIFY turnoutChanged)

public:
    GameSession(MatchFile file, VoteLog voteLog, QObject* parent);

    [[nodiscard]] QString path() const { return m_file.path(); }

    /// With the moves that are on their way to the disk, as far as `state` is, and as far as `shown` is.
    [[nodiscard]] const Match& latestMatch() const { return m_file.match(); }
    [[nodiscard]] const Match& match() const { return m_history.match(); }
    [[nodiscard]] const Match& shownMatch() const { return m_shownMatch; }

    [[nodiscard]] QJsonObject scenery() const { return matchScenery(match(), m_wording); }
    [[nodiscard]] QJsonObject state() const { return m_state; }
    [[nodiscard]] QJsonObject shown() const { return m_shown; }
    [[nodiscard]] int secondsLeft() const { return m_history.secondsLeft(); }
    [[nodiscard]] bool clockRuns() const { return m_clock.isActive(); }
    [[nodiscard]] bool paused() const { return m_paused; }
    void setPaused(bool paused);
    [[nodiscard]] bool held() const { return m_held; }
    void setHeld(bool held);
    [[nodiscard]] bool unsaved() const { return m_saver.fault().has_value(); }

    /// Takes a move such as `answer 2` or `undo`, or signals `refused` and returns false. While a move is on
    /// its way to the disk only corrections are taken, since a second press was meant for the screen before.
    Q_INVOKABLE bool act(const QString& line);
    Q_INVOKABLE void reveal();

    /// Whoever changes the roll calls `noteVotes`, which saves it.
    [[nodiscard]] VoteLog& voteLog() { return m_votes; }
    void noteVotes();

    /// Whether the phone of the pupil with that key is connected.
    void setPresent(const QString& key, bool present);
    [[nodiscard]] QJsonObject turnout() const;

    /// Answers as most of the team's phones do. False if none has voted.
    Q_INVOKABLE bool closeQuestion();

    /// Spends the lifeline on the other teams' phones, and on these raised hands for each option.
    Q_INVOKABLE void askAudience(const QList<int>& hands);

    /// Gives the team, from 1, this score in whole units, or in Millionaire this step.
    Q_INVOKABLE void correct(int team, double value);
    Q_INVOKABLE void nudge(int team, int direction);
    Q_INVOKABLE void correctInWords(int team, const QString& typed);
    Q_INVOKABLE [[nodiscard]] QString searchAddress() const;

    [[nodiscard]] const Wording& wording() const { return m_wording; }
    void reword(const Wording& wording);

    /// Waits for the disk. `unsaved` tells how that ended.
    Q_INVOKABLE void saveNow() { m_saver.saveNow(); }

    /// Stops the timer, and saves for the last time.
    void close();

signals:
    /// `latestMatch` has changed.
    void taken();
    /// `state` is about to follow a move.
    void moving(const QString& verb);
    void moved();
    void refused(const QString& reason);
    /// Once, until saving has worked again.
    void saveFailed(const QString& reason);
    void saveProgressed();
    void sceneryChanged();
    void stateChanged();
    void shownChanged();
    void clockChanged();
    void pausedChanged();
    void turnoutChanged();

private:
    /// A move that is on its way to the disk.
    struct Pending {
        QString verb;
        History after;
        qsizetype fileSize;
    };

    void followSaver();
    void countSoon();
    void windClock();
    void tick();
    void sealIfShown();

    MatchFile m_file;
    VoteLog m_votes;
    History m_history;
    QList<Pending> m_pending;
    QSet<QString> m_present;
    Match m_shownMatch;
    Wording m_wording;
    QJsonObject m_state;
    QJsonObject m_shown;
    QTimer m_clock;
    QTimer m_counting;
    bool m_paused = false;
    bool m_held = true;
    bool m_warned = false;
    JournalSaver m_saver;
};

} // namespace fairground
