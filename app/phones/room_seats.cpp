// Who is in the room.
#include "classroom/pupil_names.h"
#include "core/translation.h"
#include "phones/room.h"
#include "shell/lesson.h"

#include <QCryptographicHash>

namespace fairground {
namespace {

constexpr int secretBytes = 16;

QString keyOf(const QString& secret)
{
    return QString::fromLatin1(QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256).toHex());
}

QByteArray refusal(const char* reason)
{
    return R"({"type":"refused","reason":")" + QByteArray(reason) + "\"}";
}

} // namespace

void Room::follow(Lesson* lesson)
{
    if (m_lesson) {
        m_lesson->disconnect(this);
        for (Pupil pupil : m_lesson->roll().pupils()) {
            pupil.id = m_guests.withKey(pupil.key).value_or(Pupil()).id;
            m_guests.put(pupil);
        }
    }
    m_lesson = lesson;
    if (lesson) {
        if (const QList<Team>& teams = lesson->match().plan().rules.teams;
            std::exchange(m_guestTeams, teams) != teams) {
            for (Pupil pupil : QMap(m_guests.pupils())) {
                pupil.team = -1;
                m_guests.put(pupil);
            }
        }
        const auto showAgain = [this] {
            followLesson();
            m_views.clear();
            m_showing.start(0);
        };
        connect(lesson, &Lesson::shownChanged, this, showAgain);
        connect(lesson, &Lesson::sceneryChanged, this, showAgain);
        for (const auto changed : {&Lesson::stateChanged, &Lesson::pausedChanged, &Lesson::clockChanged})
            connect(lesson, changed, this, &Room::followLesson);
    }
    // In the order of coming, so that the first Sam stays the first.
    for (const Pupil& guest : QMap(m_guests.pupils())) {
        if (isHere(guest) && !recall(guest.key))
            m_lines[guest.key]->dismiss(refusal("full"));
    }
    m_ballot.reset();
    m_pictures.clear();
    followLesson();
    noteRoll();
}

std::optional<Pupil> Room::recall(const QString& key)
{
    if (std::optional<Pupil> known = roll().withKey(key))
        return known;
    std::optional<Pupil> guest = m_guests.withKey(key);
    const std::optional<int> id = guest ? freeId() : std::nullopt;
    if (!guest || !id)
        return std::nullopt;
    guest->id = *id;
    guest->name = distinctName(guest->name, roll(), *id);
    guest->id = ownRoll().put(*guest);
    return guest;
}

/// 0 while the roll can grow. After that the latest pupil who has left without voting gives up the place, so
/// that joining over and over keeps nobody out.
std::optional<int> Room::freeId() const
{
    const QMap<int, Pupil>& pupils = roll().pupils();
    if (pupils.size() < mostPupils)
        return 0;
    for (auto pupil = pupils.cend(); pupil != pupils.cbegin();) {
        --pupil;
        if (!isHere(*pupil) && !roll().hasVoted(pupil->id))
            return pupil->id;
    }
    return std::nullopt;
}

const char* Room::refusalOf(const PhoneLine& line, const PhoneMessage& message)
{
    if (m_locked)
        return "locked";
    if (message.code.isEmpty())
        return "needCode";
    if (const auto verdict = m_doorkeeper.judge(message.code, line.address());
        verdict != Doorkeeper::Verdict::Right)
        return verdict == Doorkeeper::Verdict::Wrong ? "wrongCode" : "tooSoon";
    if (!m_generatesNames && tidyName(message.name).isEmpty())
        return message.name.isEmpty() ? "needName" : "badName";
    return freeId() ? nullptr : "full";
}

void Room::join(PhoneLine* line, const PhoneMessage& message)
{
    static const QStringList languages = shippedLanguages();
    const QString language = languages.contains(message.language) ? message.language : "en";
    // The match's own roll first: a phone may since have joined the room under a newer secret.
    QStringList keys;
    std::transform(message.secrets.begin(), message.secrets.end(), std::back_inserter(keys), keyOf);
    std::stable_partition(keys.begin(), keys.end(),
                          [this](const QString& key) { return roll().withKey(key).has_value(); });
    for (const QString& key : std::as_const(keys)) {
        if (recall(key)) {
            seat(line, {key, language});
            return;
        }
    }
    if (const char* reason = refusalOf(*line, message)) {
        line->dismiss(refusal(reason));
        return;
    }
    const QString secret = randomToken(secretBytes);
    const int id = freeId().value_or(0);
    ownRoll().put(
        {id, keyOf(secret),
         m_generatesNames ? generatedName(roll()) : distinctName(tidyName(message.name), roll(), id)});
    line->send(R"({"type":"welcome","secret":")" + secret.toLatin1() + "\"}");
    seat(line, {keyOf(secret), language});
}

void Room::seat(PhoneLine* line, const Seat& seat)
{
    if (PhoneLine* earlier = m_lines.value(seat.key)) {
        earlier->dismiss(refusal("elsewhere"));
        earlier->drop();
    }
    m_seats.insert(line, seat);
    m_lines.insert(seat.key, line);
    line->admit();
    noteRoll();
    show(line);
}

void Room::unseat(PhoneLine* line)
{
    if (m_seats.contains(line)) {
        m_lines.remove(m_seats.take(line).key);
        emit pupilsChanged();
    }
}

void Room::change(const Pupil& pupil)
{
    ownRoll().put(pupil);
    noteRoll();
    if (isHere(pupil))
        show(m_lines[pupil.key]);
}

void Room::merge(int gone, int kept)
{
    if (const Pupil old = roll().pupils().value(kept); isHere(old))
        m_lines[old.key]->drop();
    // The earlier phone must not come back as a second pupil.
    const std::optional<Pupil> guest = m_guests.withKey(roll().pupils().value(kept).key);
    if (m_lesson && guest)
        m_guests.put({guest->id, randomToken(secretBytes), guest->name, -1, true});
    ownRoll().merge(gone, kept);
    if (roll().pupils().contains(kept))
        change(roll().pupils().value(kept));
}

} // namespace fairground
