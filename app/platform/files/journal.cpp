#include "platform/files/journal.h"

#include <QDir>
#include <QtConcurrentRun>

namespace fairground {

Journal::Journal(QString path, QByteArray bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

void Journal::setLoadedFrom(const QByteArray& held, bool damaged)
{
    m_file = {m_bytes.size(), !held.isEmpty() && m_bytes == held, damaged};
}

std::optional<FileFault> Journal::save()
{
    if (isSaved())
        return std::nullopt;
    if (!m_file.appendable || !appendToFile(m_path, m_file.saved, m_bytes.mid(m_file.saved))) {
        if (std::optional<FileFault> fault = rewrite())
            return fault;
    }
    m_file = {m_bytes.size(), true};
    return std::nullopt;
}

std::optional<FileFault> Journal::rewrite()
{
    makeFolder(QFileInfo(m_path).path(), Access::Private);
    if (m_file.damaged && QFile::exists(m_path)) {
        const auto held = readWholeFile(m_path);
        const auto* bytes = std::get_if<QByteArray>(&held);
        if (std::optional<FileFault> fault =
                bytes ? replaceFile(damagedCopyPath(m_path), *bytes, Access::Private)
                      : std::get<FileFault>(held))
            return fault;
    }
    m_file.damaged = false;
    return replaceFile(m_path, m_bytes, Access::Private);
}

using namespace std::chrono_literals;

JournalSaver::JournalSaver(QList<Journal*> journals) : m_journals(std::move(journals))
{
    connect(&m_save, &QFutureWatcherBase::finished, this, &JournalSaver::finish);
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &JournalSaver::request);
    m_stallTimer.setSingleShot(true);
    m_stallTimer.setInterval(5s);
    connect(&m_stallTimer, &QTimer::timeout, this, [this] {
        m_fault = FileFault{tr("The disk does not answer.")};
        emit progressed();
    });
}

JournalSaver::~JournalSaver()
{
    blockSignals(true);
    close();
}

bool JournalSaver::isSaved() const
{
    return std::ranges::all_of(m_journals, &Journal::isSaved);
}

void JournalSaver::request()
{
    if (!m_next.isActive())
        start();
}

void JournalSaver::saveNow()
{
    finish();
    start();
    finish();
}

void JournalSaver::close()
{
    saveNow();
    m_closed = true;
    m_thread.waitForDone();
}

void JournalSaver::start()
{
    if (m_running || m_closed || isSaved())
        return;
    Batch batch;
    for (const Journal* journal : std::as_const(m_journals))
        batch.copies.append(*journal);
    m_running = true;
    m_stallTimer.start();
    m_save.setFuture(QtConcurrent::run(&m_thread, [batch]() mutable {
        for (Journal& copy : batch.copies) {
            if (const std::optional<FileFault> fault = copy.save())
                batch.fault = fault;
        }
        return std::move(batch);
    }));
}

void JournalSaver::finish()
{
    if (!std::exchange(m_running, false))
        return;
    Batch batch = m_save.future().takeResult();
    for (qsizetype at = 0; at < m_journals.size(); ++at)
        m_journals[at]->noteSaveOf(batch.copies[at]);
    batch.copies.clear(); // While they share a journal's bytes, its next line would copy them all.
    m_fault = batch.fault;
    m_stallTimer.stop();
    if (!isSaved())
        m_next.start(m_fault ? 1s : 0s);
    emit progressed();
}

} // namespace fairground
