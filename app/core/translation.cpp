#include "core/translation.h"

#include "core/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace fairground {
namespace {

constexpr QLatin1StringView folder{":/translations"};
constexpr QLatin1StringView prefix{"fairground_"};

} // namespace

QStringList shippedLanguages()
{
    QStringList tags{"en"};
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        tags.append(file.baseName().mid(prefix.size()).replace(u'_', u'-'));
    tags.removeDuplicates();
    return tags;
}

QString cataloguePath(const QString& language)
{
    return QDir(folder).filePath(prefix + QString(language).replace(u'-', u'_'));
}

QString matchLanguage(const QStringList& wanted)
{
    const QStringList shipped = shippedLanguages();
    for (const QString& tag : wanted) {
        if (shipped.contains(tag))
            return tag;
        for (const QString& candidate : shipped) {
            if (baseLanguage(candidate) == baseLanguage(tag))
                return candidate;
        }
    }
    return {};
}

QString systemLanguage()
{
    return matchLanguage(QLocale::system().uiLanguages() << "en");
}

QLocale localeFor(const QString& language, const QLocale& system)
{
    const QLocale usual(language);
    return system.language() == usual.language() ? system : usual;
}

Translation::Translation(const QString& language)
{
    QLocale::setDefault(localeFor(language));
    const QString name = QString(language).replace(u'-', u'_');
    if (m_qts.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qts);
    if (m_ours.load(cataloguePath(language)))
        QCoreApplication::installTranslator(&m_ours);
}

} // namespace fairground
