#include "platform/files/stored_file.h"

#include "core/json_document.h"
#include "core/json_output.h"
#include "platform/files/files.h"

#include <QDir>
#include <QtConcurrentRun>

namespace fairground {
namespace {

constexpr int formatVersion = 1;

} // namespace

StoredFile::StoredFile(QString path, QObject* parent) : QObject(parent), m_path(std::move(path))
{
    for (const QString& file : relatedFiles(m_path) + QStringList(m_path))
        makePrivate(file);
    reload();
}

StoredFile::~StoredFile()
{
    m_saving.waitForFinished();
}

void StoredFile::holdForThisRun(const QString& key, const QJsonValue& value)
{
    m_held[key] = value;
    emit changed();
}

QJsonValue StoredFile::value(const QString& key) const
{
    return (m_held.contains(key) ? m_held : m_values).value(key);
}

void StoredFile::store(const QString& key, const QJsonValue& value, Saving saving)
{
    reload();
    m_held.remove(key);
    if (m_values.value(key) != value) {
        m_values[key] = value;
        save(saving);
    }
    emit changed();
}

void StoredFile::reload()
{
    if (m_saving.isValid())
        m_unsaved = !std::exchange(m_saving, {}).result();
    QFile file(m_path);
    if (m_unsaved || !file.exists())
        return;
    m_unreadable = !file.open(QIODevice::ReadOnly);
    if (m_unreadable)
        return;
    const auto parsed = JsonDocument::parse(file.readAll());
    if (const auto* document = std::get_if<JsonDocument>(&parsed)) {
        m_values = toQt(document->root()).toObject();
        return;
    }
    m_damaged = true;
    file.rename(damagedCopyPath(m_path));
}

void StoredFile::save(Saving saving)
{
    // Writing over a file that could not be read would lose what it holds.
    m_unsaved = m_unreadable;
    if (m_unreadable)
        return;
    QJsonObject values = m_values;
    const int version = qMax(formatVersion, values.take("version").toInt());
    JsonOutput json;
    json.object([&] { json.value("version", version); }, values);
    const auto write = [path = m_path, bytes = json.finish()] {
        return makeFolder(QFileInfo(path).path()) && !replaceFile(path, bytes, Access::Private);
    };
    if (saving == Saving::InBackground)
        m_saving = QtConcurrent::run(write);
    else
        m_unsaved = !write();
}

} // namespace fairground
