#pragma once

#include "phones/doorkeeper.h"
#include "phones/phone_view.h"

namespace fairground {

class Lesson;

/// The phones of a class: who may come in, what each may do to the lesson, and what each is shown. Pupils
/// stay in it from one match to the next, until it is destroyed.
class Room : public QObject {
    Q_OBJECT

public:
    explicit Room(const PhoneLimits& limits = {});
    ~Room() override;
    Q_DISABLE_COPY_MOVE(Room)

    [[nodiscard]] PhoneServer& server() { return m_server; }
    [[nodiscard]] const Doorkeeper& doorkeeper() const { return m_doorkeeper; }

    /// Null between matches. The one before must still be there.
    void follow(Lesson* lesson);

    /// The match's, or between matches everyone who has come.
    [[nodiscard]] const Roll& roll() const;
    [[nodiscard]] bool isHere(const Pupil& pupil) const { return m_lines.contains(pupil.key); }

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

    void hear(PhoneLine* line, const PhoneMessage& message);
    void join(PhoneLine* line, const PhoneMessage& message);
    /// Why a newcomer is turned away, as the page knows it, or null.
    [[nodiscard]] const char* refusalOf(const PhoneLine& line, const PhoneMessage& message);
    [[nodiscard]] std::optional<Pupil> recall(const QString& key);
    [[nodiscard]] std::optional<int> freeId() const;
    void seat(PhoneLine* line, const Seat& seat);
    void unseat(PhoneLine* line);
    void play(PhoneLine* line, Pupil pupil, const PhoneMessage& message);
    [[nodiscard]] Roll& ownRoll();
    void noteRoll();
    void followLesson();
    [[nodiscard]] PhoneMoment moment() const;
    void showAll();
    void show(PhoneLine* line);

    QHash<QByteArray, WebFile> m_site;
    PhonePictures m_pictures;
    Doorkeeper m_doorkeeper;
    QPointer<Lesson> m_lesson;
    Roll m_guests;
    QList<Team> m_guestTeams;
    QHash<PhoneLine*, Seat> m_seats;
    QHash<QString, PhoneLine*> m_lines; ///< By key.
    bool m_locked = false;
    bool m_generatesNames = false;
    bool m_covered = false;
    bool m_askingAudience = false;
    std::optional<Ballot> m_ballot;
    int m_ballotNumber;
    PhoneMoment m_moment;
    QHash<QString, QByteArray> m_views; ///< By language.
    bool m_awaitsFormulas = false;
    QTimer m_showing;
    PhoneServer m_server;
};

} // namespace fairground
