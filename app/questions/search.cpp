#include "questions/search.h"

#include "questions/keywords.h"

namespace fairground {
namespace {

/// As the engine writes it.
QString languageCode(const SearchEngine& engine, const QString& language)
{
    const QLocale locale(language);
    if (locale.language() == QLocale::Chinese) {
        const bool traditional = locale.script() == QLocale::TraditionalChineseScript;
        return QStringList{"zh-CN", "zh-TW", "zh-hans", "zh-hant"}.at(int{traditional} +
                                                                      (engine.id == u"bing" ? 2 : 0));
    }
    return locale.language() == QLocale::Portuguese ? locale.name().replace(u'_', u'-')
                                                    : baseLanguage(language);
}

} // namespace

const QList<SearchEngine>& searchEngines()
{
    static const QList<SearchEngine> engines{
        {"google", "Google", "https://www.google.com/search?safe=active&q=", "hl"},
        {"bing", "Bing", "https://www.bing.com/search?adlt=strict&q=", "setlang"},
        {"duckduckgo", "DuckDuckGo", "https://duckduckgo.com/?kp=1&q=", ""},
    };
    return engines;
}

const SearchEngine& findSearchEngine(const QString& id)
{
    for (const SearchEngine& engine : searchEngines()) {
        if (engine.id == id)
            return engine;
    }
    return searchEngines().first();
}

QString shownLanguage(const QString& packLanguage, const Question& question, const QString& wanted)
{
    const QString translation = question.text.translationFor(translationToUse(packLanguage, wanted));
    return translation.isEmpty() ? packLanguage : translation;
}

QString searchKeywords(const QString& packLanguage, const Question& question, const QString& language)
{
    const QString shownIn = question.text.translationFor(translationToUse(packLanguage, language));
    const bool given = shownIn.isEmpty() ? !isBlank(question.keywords.own)
                                         : !question.keywords.translationFor(shownIn).isEmpty();
    if (given)
        return question.keywords.in(shownIn).simplified();
    return withoutCommonWords(question.text.in(shownIn), shownIn.isEmpty() ? packLanguage : shownIn);
}

QUrl searchUrl(const QString& keywords, const QString& engineId, const QString& language)
{
    const SearchEngine& engine = findSearchEngine(engineId);
    // QUrlQuery would leave “+” alone, and the engine would read it as a space.
    QByteArray address = engine.address.toLatin1() + QUrl::toPercentEncoding(keywords);
    // English is also what a pack says when nobody has told it its language.
    if (!engine.languageKey.isEmpty() && isLanguageTag(language) && baseLanguage(language) != u"en")
        address += QString('&' + engine.languageKey + '=' + languageCode(engine, language)).toLatin1();
    return QUrl::fromEncoded(address);
}

QString searchAddress(const QString& packLanguage, const Question& question, const Wording& wording)
{
    return searchUrl(searchKeywords(packLanguage, question, wording.language), wording.searchEngine,
                     shownLanguage(packLanguage, question, wording.language))
        .toString(QUrl::FullyEncoded);
}

} // namespace fairground
