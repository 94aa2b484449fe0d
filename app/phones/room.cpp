// What the phones do to the lesson, and what they are shown of it.
#include "phones/room.h"

#include "formats/typeset/typesetter.h"
#include "phones/phone_site.h"
#include "shell/lesson.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace fairground {
namespace {

QByteArray compact(const QJsonObject& fields)
{
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

} // namespace

// The numbers start anywhere, so that a vote that was held up since before a restart fits no question.
Room::Room(const PhoneLimits& limits)
    : m_site(phoneSite()), m_ballotNumber(QRandomGenerator::system()->bounded(100'000'000, 900'000'000)),
      m_server(
          [this](const QByteArray& path) {
              return m_site.contains(path) ? std::optional(m_site.value(path)) : m_pictures.file(path);
          },
          limits)
{
    m_showing.setSingleShot(true);
    connect(&m_showing, &QTimer::timeout, this, &Room::showAll);
    connect(&m_server, &PhoneServer::heard, this, &Room::hear);
    connect(&m_server, &PhoneServer::ended, this, &Room::unseat);
    connect(
        &Typesetter::shared(), &Typesetter::progressed, this,
        [this] {
            if (std::exchange(m_awaitsFormulas, false)) {
                m_views.clear();
                m_showing.start(200); // Those that come meanwhile go out together.
            }
        },
        Qt::QueuedConnection);
}

Room::~Room()
{
    m_server.disconnect(this);
    for (PhoneLine* line : std::as_const(m_lines))
        line->dismiss(R"({"type":"refused","reason":"closed"})");
}

const Roll& Room::roll() const
{
    return m_lesson ? m_lesson->roll() : m_guests;
}

Roll& Room::ownRoll()
{
    return m_lesson ? m_lesson->roll() : m_guests;
}

void Room::noteRoll()
{
    if (m_lesson)
        m_lesson->noteRoll();
    emit pupilsChanged();
}

void Room::setCovered(bool covered)
{
    m_covered = covered;
    followLesson();
}

void Room::setAskingAudience(bool asking)
{
    m_askingAudience = asking;
    followLesson();
}

void Room::followLesson()
{
    const std::optional<Ballot> ballot =
        m_lesson ? std::optional(ballotOf(m_lesson->shownMatch())) : std::nullopt;
    if (const std::optional<Ballot> before = std::exchange(m_ballot, ballot); before != ballot) {
        ++m_ballotNumber;
        if (!ballot)
            m_pictures.clear();
        else if (!before || before->question != ballot->question)
            m_pictures.show(m_lesson->match().pack(), m_lesson->shownMatch().question());
    }
    // A move and its reveal are often one step, and then the phones hear of it once.
    if (const PhoneMoment now = moment(); std::exchange(m_moment, now) != now) {
        m_views.clear();
        m_showing.start(0);
    }
}

PhoneMoment Room::moment() const
{
    if (!m_lesson)
        return {};
    const Match& match = m_lesson->match();
    const Match& shown = m_lesson->shownMatch();
    const bool level = match.phase() == shown.phase() && ballotOf(match) == ballotOf(shown);
    const bool covered = m_covered || m_lesson->paused();
    const bool earned = shown.phase() == Match::Phase::Pick || shown.onward() == u"throw";
    return {.ballot = m_ballotNumber,
            .covered = covered,
            .open = level && takesVotes(match, roll()),
            .audience = m_askingAudience,
            .movable = level && earned && !covered && !m_lesson->held(),
            .stageLanguage = m_lesson->wording().language};
}

void Room::showAll()
{
    for (PhoneLine* line : std::as_const(m_lines))
        show(line);
}

void Room::show(PhoneLine* line)
{
    const Seat seat = m_seats.value(line);
    const Pupil pupil = roll().withKey(seat.key).value_or(Pupil());
    const Match* match = m_lesson ? &m_lesson->shownMatch() : nullptr;
    QByteArray view = R"({"phase":"wait","ballot":0,"teams":[]})";
    if (match && !pupil.removed) {
        if (!m_views.contains(seat.language))
            m_views.insert(seat.language,
                           compact(classView(*match, m_moment, m_pictures, seat.language, m_awaitsFormulas)));
        view = m_views.value(seat.language);
    }
    line->send(R"({"type":"view","class":)" + view + R"(,"me":)" + compact(pupilView(match, roll(), pupil)) +
               '}');
}

void Room::hear(PhoneLine* line, const PhoneMessage& message)
{
    if (message.kind == PhoneMessage::Kind::Join)
        join(line, message);
    else if (message.kind == PhoneMessage::Kind::Ping)
        line->send(R"({"type":"pong"})");
    else if (const std::optional<Pupil> pupil = roll().withKey(m_seats.value(line).key))
        play(line, *pupil, message);
}

void Room::play(PhoneLine* line, Pupil pupil, const PhoneMessage& message)
{
    using enum PhoneMessage::Kind;
    if (!m_lesson || pupil.removed) {
        show(line);
        return;
    }
    const Match& match = m_lesson->match();
    const bool current = message.ballot == m_moment.ballot;
    if (message.kind == Vote && current && m_moment.open &&
        castVote(match, ownRoll(), pupil.id, message.number - 1)) {
        m_lesson->noteRoll(); // On the disk before it is acknowledged.
        line->send(compact({{"type", "counted"}, {"ballot", message.ballot}, {"number", message.number}}));
        return;
    }
    if (message.kind == Team && pupil.team < 0 && message.number <= match.teams()) {
        pupil.team = message.number - 1;
        change(pupil);
        return;
    }
    const Move move = message.kind == Door ? Move{"door", {message.number}} : Move{"throw"};
    // Tried on a copy, since a refusal would put a notice on the stage.
    if ((message.kind == Door || message.kind == Throw) && current && m_moment.movable &&
        pupil.team == match.turn().team && !Match(match).apply(move))
        m_lesson->act(move.text());
    else
        show(line);
}

} // namespace fairground
