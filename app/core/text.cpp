#include "core/text.h"

#include <algorithm>

namespace fairground {
namespace {

bool isSeparator(QChar character)
{
    return character == u'-' || character == u'_';
}

qsizetype baseLength(const QString& tag)
{
    return std::find_if(tag.begin(), tag.end(), isSeparator) - tag.begin();
}

qsizetype characters(const QString& text)
{
    return text.size() - std::count_if(text.begin(), text.end(), [](QChar c) { return c.isLowSurrogate(); });
}

} // namespace

QString Text::translationFor(const QString& language) const
{
    if (language.isEmpty())
        return {};
    if (!isBlank(translations.value(language)))
        return language;
    const QString base = baseLanguage(language);
    for (auto entry = translations.begin(); entry != translations.end(); ++entry) {
        if (baseLanguage(entry.key()) == base && !isBlank(entry.value()))
            return entry.key();
    }
    return {};
}

QString Text::in(const QString& language) const
{
    if (translations.isEmpty())
        return own;
    const QString tag = translationFor(language);
    return tag.isEmpty() ? own : translations.value(tag);
}

void Text::write(const QString& tag, const QString& text)
{
    if (tag.isEmpty())
        own = text;
    else if (text.isEmpty())
        translations.remove(tag);
    else
        translations.insert(tag, text);
}

qsizetype Text::longest() const
{
    qsizetype length = characters(own);
    for (const QString& translation : translations)
        length = qMax(length, characters(translation));
    return length;
}

QString translationToUse(const QString& own, const QString& wanted)
{
    return baseLanguage(wanted) == baseLanguage(own) ? QString() : wanted;
}

QString baseLanguage(const QString& tag)
{
    return tag.left(baseLength(tag)).toLower();
}

bool isLanguageTag(const QString& tag)
{
    const qsizetype base = baseLength(tag);
    const auto isLatin = [](QChar c) { return c.unicode() < 128 && c.isLetter(); };
    const auto fits = [&](QChar c) { return isLatin(c) || isSeparator(c) || (c >= u'0' && c <= u'9'); };
    return (base == 2 || base == 3) && std::all_of(tag.begin(), tag.begin() + base, isLatin) &&
           std::all_of(tag.begin(), tag.end(), fits) && !isSeparator(tag.back());
}

QString canonical(const QString& text)
{
    // Nearly every text is already canonical, and checking that avoids a copy.
    char16_t before = u' ';
    bool plain = true;
    for (const QChar c : text) {
        const char16_t code = c.unicode();
        plain &= code > u' ' ? code < 0x7F || (code > 0xA0 && code < 0x300) : code == u' ' && before != u' ';
        before = code;
    }
    return plain && before != u' ' ? text : text.simplified().normalized(QString::NormalizationForm_C);
}

bool isBlank(QStringView text)
{
    return std::ranges::all_of(text,
                               [](QChar c) { return c.isSpace() || c.category() == QChar::Other_Format; });
}

} // namespace fairground
