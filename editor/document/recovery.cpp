#include "editor/document/recovery.h"

#include <QDir>
#include <QUuid>

namespace fairground {
namespace {

/// Leaves most of the promised two seconds for writing a large pack.
constexpr std::chrono::milliseconds recoveryDelay{400};

} // namespace

Recovery::Recovery(Document& document, const PackSource& source, QString file)
    : m_document(document), m_source(source), m_file(std::move(file)),
      m_job(recoveryDelay, [this] { return prepareWrite(); })
{
    connect(&document, &Document::changed, &m_job, &BackgroundJob::request);
    connect(&document.history(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            discard();
    });
}

void Recovery::discard()
{
    m_job.cancel();
    m_file.remove();
}

void Recovery::writeNow()
{
    m_job.cancel();
    if (m_document.modified())
        prepareWrite()()();
}

BackgroundJob::Work Recovery::prepareWrite()
{
    return [this, draft = m_document.draft(), size = m_document.fileSize(),
            source = m_source]() -> BackgroundJob::Finish {
        return [this, fault = m_file.write(draft, source, size)] {
            if (!std::exchange(m_failing, fault.has_value()) && fault)
                emit failed(fault->message);
        };
    };
}

QString Recovery::newFilePath(const QString& folder)
{
    return QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".fairrecovery");
}

QStringList Recovery::filesIn(const QString& folder)
{
    const QStringList patterns{"*.fairrecovery", "*.fairpack"}; // Versions 2 and 1.
    QStringList files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Time))
        files.append(file.filePath());
    return files;
}

} // namespace fairground
