#include "shell/settings.h"

#include "games/millionaire/search.h"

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

QVariantList Settings::searchEngineChoices()
{
    QVariantList choices;
    for (const SearchEngine& engine : searchEngines())
        choices.append(QVariantMap{{"id", engine.id}, {"name", engine.name}});
    return choices;
}

QStringList Settings::recentPacks() const
{
    QStringList paths = value("recentPacks").toVariant().toStringList();
    paths.removeAll(QString());
    return paths;
}

void Settings::notePack(const QString& path)
{
    constexpr qsizetype most = 30;
    reload();
    QStringList paths = recentPacks();
    paths.prepend(path);
    paths.removeDuplicates();
    store("recentPacks", QJsonArray::fromStringList(paths.mid(0, most)));
}

} // namespace fairground
