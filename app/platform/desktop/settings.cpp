#include "platform/desktop/settings.h"

#include <QDir>
#include <QJsonArray>

namespace fairground {

QString Settings::searchEngine() const
{
    return value("searchEngine") == QJsonValue("hint")
               ? "hint"
               : findSearchEngine(value("searchEngine").toString()).id;
}

QString Settings::searchEngineName() const
{
    return searchEngine() == u"hint" ? QString() : findSearchEngine(searchEngine()).name;
}

QStringList Settings::ofSearchEngines(QString SearchEngine::*field)
{
    QStringList values;
    for (const SearchEngine& engine : searchEngines())
        values.append(engine.*field);
    return values;
}

void Settings::followRename(const QString& from, const QString& to)
{
    reload();
    for (const char* key : {"recentPacks", "recentEdits"}) {
        QStringList list = paths(key);
        std::replace(list.begin(), list.end(), from, to);
        store(key, QJsonArray::fromStringList(list));
    }
}

void Settings::followMoveTo(const QString& folder)
{
    const QString before = value("portableFolder").toString();
    if (!before.isEmpty() && before != folder) {
        for (const char* key : {"recentPacks", "recentEdits"}) {
            QStringList list = paths(key);
            for (QString& path : list) {
                // A pack in the library belongs to this copy, even if the original folder still exists.
                const QString moved =
                    QDir::cleanPath(QDir(folder).filePath(QDir(before).relativeFilePath(path)));
                if (QFile::exists(moved) && (path.startsWith(before + u'/') || !QFile::exists(path)))
                    path = moved;
            }
            store(key, QJsonArray::fromStringList(list));
        }
    }
    store("portableFolder", folder);
}

QStringList Settings::paths(const QString& key) const
{
    QStringList list = value(key).toVariant().toStringList();
    list.removeAll(QString());
    return list;
}

void Settings::note(const QString& key, const QString& path)
{
    constexpr qsizetype most = 30;
    reload();
    QStringList list = QStringList(path) + paths(key);
    list.removeDuplicates();
    store(key, QJsonArray::fromStringList(list.mid(0, most)));
}

} // namespace fairground
