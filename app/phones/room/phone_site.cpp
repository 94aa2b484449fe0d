#include "phones/room/phone_site.h"

#include "core/translation.h"
#include "phones/room/phone_words.h"
#include "platform/desktop/language.h"
#include "session/team.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace fairground {
namespace {

WebFile resource(const QString& path)
{
    static const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                                  {"css", "text/css; charset=utf-8"},
                                                  {"js", "text/javascript; charset=utf-8"},
                                                  {"svg", "image/svg+xml"}};
    QFile file(path);
    return {types[QFileInfo(path).suffix()], file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()};
}

WebFile json(const QJsonDocument& document)
{
    return {"application/json", document.toJson(QJsonDocument::Compact)};
}

} // namespace

QHash<QByteArray, WebFile> phoneSite()
{
    QHash<QByteArray, WebFile> site{{"/icon.svg", resource(":/images/icon.svg")}};
    for (const QFileInfo& file : QDir(":/phone").entryInfoList(QDir::Files))
        site.insert(file.suffix() == u"html" ? "/" : '/' + file.fileName().toLatin1(),
                    resource(file.filePath()));
    for (const char* emblem : teamEmblems)
        site.insert(QByteArray("/teams/") + emblem + ".svg",
                    resource(QString(":/images/teams/%1.svg").arg(emblem)));
    QJsonArray languages;
    for (const QString& tag : shippedLanguages()) {
        languages.append(QJsonObject{{"tag", tag},
                                     {"name", Language::nameOf(tag)},
                                     {"rtl", QLocale(tag).textDirection() == Qt::RightToLeft}});
        site.insert("/words/" + tag.toLatin1() + ".json", json(QJsonDocument(phoneWords(tag))));
    }
    site.insert("/languages.json", json(QJsonDocument(languages)));
    return site;
}

} // namespace fairground
