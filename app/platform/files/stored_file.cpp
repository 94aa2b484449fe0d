#include "platform/files/stored_file.h"

#include "core/json_text.h"
#include "core/json_writer.h"
#include "platform/files/files.h"

#include <QDir>

namespace fairground {
namespace {

constexpr int formatVersion = 1;

} // namespace

StoredFile::StoredFile(QString path, QObject* parent) : QObject(parent), m_path(std::move(path))
{
    for (const QString& file : companionsOf(m_path) + QStringList(m_path))
        makePrivate(file);
    reload();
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
    if (m_saving.valid())
        m_unsaved = !m_saving.get();
    QFile file(m_path);
    if (m_unsaved || !file.exists())
        return;
    m_unreadable = !file.open(QIODevice::ReadOnly);
    if (m_unreadable)
        return;
    const auto parsed = parseJsonObject(file.readAll());
    if (const auto* values = std::get_if<QJsonObject>(&parsed)) {
        m_values = *values;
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
    JsonWriter json;
    json.open('{');
    json.key(QString("version")).value(qMax(formatVersion, values.take("version").toInt()));
    json.members(values);
    json.close('}');
    const auto write = [path = m_path, bytes = json.finish()] {
        return makeFolder(QFileInfo(path).path()) && !replaceFile(path, bytes, Access::Private);
    };
    if (saving == Saving::InBackground)
        m_saving = std::async(std::launch::async, write);
    else
        m_unsaved = !write();
}

} // namespace fairground
