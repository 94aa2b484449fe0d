#pragma once

#include "phones/room/join_codes.h"
#include "phones/room/phone_view.h"

namespace fairground {

class GameSession;

/// The phones of a class: who may come in, what each may do to the session, and what each is shown. Pupils
/// stay in it from one match to the next, until it is destroyed.
class Room : public QObject {
    Q_OBJECT

public:
    explicit Room(const PhoneLimits& limits = {});
    ~Room() override;
    Q_DISABLE_COPY_MOVE(Room)

    [[nodiscard]] PhoneServer& server() { return m_server; }
    [[nodiscard]] const JoinCodes& joinCodes() const { return m_joinCodes; }

    /// Null between matches. The previous session must still exist.
    void follow(GameSession* session);

    /// Whether the pupils belong to a running match. Otherwise they are only guests.
    [[nodiscard]] bool isPlaying() const { return m_playing; }

    /// The running match's log, or else that of all guests.
    [[nodiscard]] const VoteLog& voteLog() const;
    [[nodiscard]] bool isHere(const Pupil& pupil) const { return m_lines.contains(pupil.key); }

    /// The pupil counts as removed until the teacher lets them in.
    [[nodiscard]] bool isHeld(const Pupil& pupil) const { return m_held.contains(pupil.key); }

    void setLocked(bool locked) { m_locked = locked; }
    void setGeneratesNames(bool generates) { m_generatesNames = generates; }

    /// While the lobby hides the question.
    void setCovered(bool covered);
    void setAskingAudience(bool asking);

    /// For the teacher's changes.
    void change(const Pupil& pupil);
    void merge(int gone, int kept);

signals:
    void pupilsChanged();

private:
    struct Seat {
        QString key;
        QString language;
    };

    /// A vote that is acknowledged once the pupils' file has this size on the disk.
    struct Receipt {
        QPointer<PhoneConnection> line;
        QByteArray message;
        qsizetype fileSize;
    };

    void hear(PhoneConnection* line, const PhoneMessage& message);
    void join(PhoneConnection* line, const PhoneMessage& message);
    /// The protocol's reason for refusing a new pupil, or null.
    [[nodiscard]] const char* refusalOf(const PhoneConnection& line, const PhoneMessage& message);
    [[nodiscard]] std::optional<Pupil> recall(const QString& key, int lateFor);
    [[nodiscard]] std::optional<int> freeId() const;
    void seat(PhoneConnection* line, const Seat& seat);
    void unseat(PhoneConnection* line);
    void setPlaying(bool playing);
    [[nodiscard]] bool isLikeRemovedPupil(const QString& name, const QHostAddress& address) const;
    /// For `Pupil::lateFor`.
    [[nodiscard]] int openAsking() const;
    [[nodiscard]] bool mayChooseTeam(const Pupil& pupil) const;
    void play(PhoneConnection* line, Pupil pupil, const PhoneMessage& message);
    void vote(PhoneConnection* line, const Pupil& pupil, const PhoneMessage& message);
    void sendReceipts();
    [[nodiscard]] VoteLog& ownVotes();
    void noteVotes();
    void followLesson();
    [[nodiscard]] PhoneMoment moment() const;
    void showAll();
    void show(PhoneConnection* line);
    [[nodiscard]] QJsonObject ownView(const Session* match, const VoteLog& shown, const Pupil& pupil) const;

    QHash<QByteArray, WebFile> m_site;
    PhonePictures m_pictures;
    JoinCodes m_joinCodes;
    QPointer<GameSession> m_session;
    VoteLog m_guests;
    QList<Team> m_guestTeams;
    QHash<PhoneConnection*, Seat> m_seats;
    QHash<QString, PhoneConnection*> m_lines; ///< By key.
    QHash<QString, QHostAddress> m_addresses; ///< Where each key was last seen.
    QSet<QString> m_held;                     ///< The keys of newcomers who wait to be let in.
    QList<Receipt> m_receipts;
    bool m_playing = false;
    bool m_locked = false;
    bool m_generatesNames = false;
    bool m_covered = false;
    bool m_askingAudience = false;
    std::optional<Ballot> m_ballot;
    std::optional<Ballot> m_ballotBefore;
    int m_ballotNumber;
    PhoneMoment m_moment;
    QMap<PhoneReader, QByteArray> m_views;
    bool m_awaitsFormulas = false;
    QTimer m_showing;
    PhoneServer m_server;
};

} // namespace fairground
