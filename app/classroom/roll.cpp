#include "classroom/roll.h"

#include "classroom/team.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace fairground {
namespace {

constexpr int rollVersion = 1;
constexpr QLatin1StringView rollFormat{"fairpupils"};
constexpr int highestId = 1'000'000;

QByteArray lineOf(const QJsonObject& fields)
{
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

} // namespace

Roll::Roll(const QString& path)
    : m_journal(path, lineOf({{"format", rollFormat}, {"version", rollVersion}}) + '\n')
{
}

std::variant<Roll, FileFault> Roll::load(const QString& path, int teams)
{
    Roll roll(path);
    if (!QFile::exists(path))
        return roll;
    const auto read = readWholeFile(path);
    if (const auto* fault = std::get_if<FileFault>(&read))
        return *fault;
    const auto& bytes = std::get<QByteArray>(read);
    QList<QByteArray> lines = bytes.split('\n');
    if (!QJsonDocument::fromJson(lines.last()).isObject())
        lines.removeLast(); // Empty, or else cut off.
    for (int line = 0; line < lines.size(); ++line) {
        const QJsonObject fields = QJsonDocument::fromJson(lines[line]).object();
        if (fields["version"].toInt() > rollVersion)
            return FileFault{tr("This match was saved by a newer version of Fairground. Update to open it.")};
        if (fields["format"] == rollFormat || lines[line].trimmed().isEmpty())
            continue;
        if (roll.take(fields, teams))
            roll.m_journal.add(lines[line]);
        else if (roll.m_damagedLine == 0)
            roll.m_damagedLine = line + 1;
    }
    roll.m_journal.noteFile(bytes, roll.m_damagedLine > 0);
    return roll;
}

std::optional<FileFault> Roll::save()
{
    return m_journal.path().isEmpty() || m_pupils.isEmpty() ? std::nullopt : m_journal.save();
}

std::optional<Pupil> Roll::withKey(const QString& key) const
{
    return m_byKey.contains(key) ? std::optional(m_pupils[m_byKey[key]]) : std::nullopt;
}

bool Roll::hasVoted(int pupil) const
{
    return std::any_of(m_votes.begin(), m_votes.end(),
                       [&](const QHash<int, int>& votes) { return votes.contains(pupil); });
}

int Roll::vote(const Ballot& ballot, int pupil) const
{
    return m_votes.value(ballot).value(pupil, -1);
}

bool Roll::isSealed(const Ballot& ballot) const
{
    return m_sealed.contains({ballot.asking, ballot.question});
}

int Roll::put(Pupil pupil)
{
    if (pupil.id == 0)
        pupil.id = m_pupils.isEmpty() ? 1 : m_pupils.lastKey() + 1;
    if (m_pupils.value(pupil.id) != pupil) {
        record({{"pupil", pupil.id},
                {"key", pupil.key},
                {"name", pupil.name},
                {"team", pupil.team + 1},
                {"removed", pupil.removed}});
    }
    return pupil.id;
}

void Roll::cast(const Ballot& ballot, int pupil, int option)
{
    if (vote(ballot, pupil) != option) {
        record({{ballot.steal ? "steal" : "vote", option},
                {"by", pupil},
                {"asking", ballot.asking},
                {"question", ballot.question}});
    }
}

void Roll::seal(const Ballot& ballot)
{
    if (!isSealed(ballot))
        record({{"sealed", true}, {"asking", ballot.asking}, {"question", ballot.question}});
}

void Roll::merge(int gone, int kept)
{
    record({{"merge", gone}, {"into", kept}});
}

void Roll::record(const QJsonObject& change)
{
    if (take(change, teamCount.most) && !m_journal.path().isEmpty())
        m_journal.add(lineOf(change));
}

bool Roll::take(const QJsonObject& change, int teams)
{
    if (change.contains(u"pupil"))
        return takePupil(change, teams);
    if (change.contains(u"merge"))
        return takeMerge(change["merge"].toInt(), change["into"].toInt());
    const Ballot ballot{change["asking"].toInt(), change["question"].toInt(-1), change.contains(u"steal")};
    if (ballot.asking < 1 || ballot.question < 0)
        return false;
    if (change["sealed"].toBool()) {
        m_sealed.insert(ballot);
        return true;
    }
    const int option = change[ballot.steal ? "steal" : "vote"].toInt(-1);
    const int pupil = change["by"].toInt();
    if (option < 0 || option >= limits::options.most || !m_pupils.contains(pupil))
        return false;
    m_votes[ballot][pupil] = option;
    return true;
}

bool Roll::takePupil(const QJsonObject& change, int teams)
{
    const Pupil pupil{change["pupil"].toInt(), change["key"].toString(), change["name"].toString(),
                      qMax(-1, change["team"].toInt(-1)) - 1, change["removed"].toBool()};
    if (pupil.id < 1 || pupil.id > highestId || pupil.key.isEmpty() || pupil.name.isEmpty() ||
        pupil.team < -1 || pupil.team >= teams || m_byKey.value(pupil.key, pupil.id) != pupil.id)
        return false;
    m_byKey.remove(m_pupils.value(pupil.id).key);
    m_byKey.insert(pupil.key, pupil.id);
    m_pupils.insert(pupil.id, pupil);
    return true;
}

bool Roll::takeMerge(int gone, int kept)
{
    if (gone == kept || !m_pupils.contains(gone) || !m_pupils.contains(kept))
        return false;
    const QString key = m_pupils.take(gone).key;
    m_byKey.remove(std::exchange(m_pupils[kept].key, key));
    m_byKey.insert(key, kept);
    for (QHash<int, int>& votes : m_votes) {
        if (votes.contains(gone)) {
            const int option = votes.take(gone);
            votes.insert(kept, votes.value(kept, option));
        }
    }
    return true;
}

} // namespace fairground
