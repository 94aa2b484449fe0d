#include "core/json_text.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace fairground {
namespace {

class JsonWriter {
public:
    explicit JsonWriter(const QStringList& keyOrder)
    {
        for (const QString& key : keyOrder)
            m_ranks.insert(key, m_ranks.size());
    }

    [[nodiscard]] const QByteArray& text() const { return m_text; }

    void write(const QJsonValue& value)
    {
        if (const QJsonObject object = value.toObject(); !object.isEmpty())
            writeObject(object);
        else if (const QJsonArray array = value.toArray(); !array.isEmpty())
            writeArray(array);
        else
            writeSimple(value);
    }

private:
    void writeObject(const QJsonObject& object)
    {
        QStringList keys = object.keys();
        std::stable_sort(keys.begin(), keys.end(), [this](const QString& left, const QString& right) {
            return m_ranks.value(left, m_ranks.size()) < m_ranks.value(right, m_ranks.size());
        });
        writeItems('{', keys, '}', [&](const QString& key) {
            writeSimple(key);
            m_text += ": ";
            write(object[key]);
        });
    }

    void writeArray(const QJsonArray& array)
    {
        writeItems('[', array, ']', [this](const QJsonValue& item) { write(item); });
    }

    template <typename Items, typename WriteItem>
    void writeItems(char opening, const Items& items, char closing, WriteItem writeItem)
    {
        m_text += opening;
        ++m_depth;
        for (const auto& item : items) {
            startLine();
            writeItem(item);
            m_text += ',';
        }
        m_text.chop(1);
        --m_depth;
        startLine();
        m_text += closing;
    }

    void writeSimple(const QJsonValue& value)
    {
        // Qt does the escapes and the numbers, but writes only whole arrays and objects.
        const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        m_text += QByteArrayView(wrapped).sliced(1, wrapped.size() - 2);
    }

    void startLine() { m_text.append('\n').append(2 * m_depth, ' '); }

    QHash<QString, qsizetype> m_ranks;
    QByteArray m_text;
    qsizetype m_depth = 0;
};

} // namespace

QByteArray writeJson(const QJsonObject& object, const QStringList& keyOrder)
{
    JsonWriter writer(keyOrder);
    writer.write(object);
    return writer.text() + '\n';
}

} // namespace fairground
