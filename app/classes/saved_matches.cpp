#include "classes/saved_matches.h"

#include "classes/report.h"
#include "platform/files/disk.h"
#include "session/match_file.h"

#include <QDir>
#include <QtConcurrentRun>

namespace fairground {

SavedMatches::SavedMatches(QString folder, QObject* parent) : QObject(parent), m_folder(std::move(folder))
{
    m_reader.setMaxThreadCount(1);
    connect(&m_scan, &QFutureWatcherBase::finished, this, [this] {
        m_entries = m_scan.result();
        emit changed();
    });
    m_reader.start([path = m_folder] {
        makePrivate(path);
        for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files, QDir::Unsorted))
            makePrivate(file.filePath());
    });
}

SavedMatches::~SavedMatches()
{
    m_scan.cancel();
    m_reader.waitForDone();
}

QList<SavedMatchView> SavedMatches::matches() const
{
    QList<SavedMatchView> list;
    for (const Entry& entry : m_entries) {
        if (const std::optional<MatchRules>& rules = entry.rules) {
            list.append({entry.path, matchTitle(*rules, entry.packTitle.in(QLocale().bcp47Name())), false,
                         matchDetail(*rules, entry.started), rules->className.simplified(), entry.round,
                         entry.rounds, entry.over});
        } else {
            list.append({entry.path, QFileInfo(entry.path).fileName(), true});
        }
    }
    return list;
}

QString SavedMatches::folder() const
{
    return QDir::toNativeSeparators(m_folder);
}

QString SavedMatches::pathFor(const SessionPlan& plan) const
{
    const QString stem = m_folder + u'/' + plan.started.toString("yyyy-MM-dd-HHmmss");
    QString path = stem + matchSuffix;
    for (int number = 2; QFile::exists(path) || QFile::exists(path + voteLogSuffix); ++number)
        path = stem + u'-' + QString::number(number) + matchSuffix;
    return path;
}

QList<SavedMatches::Entry> SavedMatches::scan(const QString& folder, const QList<Entry>& known)
{
    QList<Entry> entries;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u'*' + matchSuffix}, QDir::Files, QDir::Time)) {
        Entry entry{file.filePath(), file.lastModified(), file.size()};
        const auto same = std::find_if(known.begin(), known.end(), [&](const Entry& other) {
            return other.path == entry.path && other.modified == entry.modified && other.size == entry.size;
        });
        if (same != known.end()) {
            entries.append(*same);
            continue;
        }
        const auto loaded = MatchFile::load(entry.path);
        if (const auto* saved = std::get_if<MatchFile>(&loaded)) {
            const Session& match = saved->session();
            entry.rules = match.plan().rules;
            entry.packTitle = match.pack().title;
            entry.started = match.plan().started;
            entry.rounds = match.rounds();
            entry.round = qMin(match.round() + 1, entry.rounds);
            entry.over = match.phase() == Session::Phase::Over;
        }
        entries.append(entry);
    }
    return entries;
}

void SavedMatches::refresh()
{
    m_scan.setFuture(QtConcurrent::run(&m_reader, scan, m_folder, m_entries));
}

bool SavedMatches::discard(const QString& path)
{
    // Windows cannot delete a file that is being read.
    m_reader.waitForDone();
    bool gone = true;
    for (const QString& file : relatedFiles(path) + QStringList(path))
        gone = removeFile(file) && gone;
    m_entries.removeIf([&](const Entry& entry) { return entry.path == path && gone; });
    emit changed();
    refresh();
    return gone;
}

bool SavedMatches::discardAll()
{
    m_reader.waitForDone();
    bool gone = true;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({u'*' + matchSuffix + u'*'}, QDir::Files))
        gone = QFile::remove(file.filePath()) && gone;
    gone = (!QFile::exists(m_folder) || syncFolder(m_folder)) && gone;
    m_entries.removeIf([](const Entry& entry) { return !QFile::exists(entry.path); });
    emit changed();
    refresh();
    return gone;
}

} // namespace fairground
