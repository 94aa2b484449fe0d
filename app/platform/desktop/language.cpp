#include "platform/desktop/language.h"

#include "core/amount.h"
#include "core/formula_spans.h"
#include "core/text.h"
#include "platform/desktop/settings.h"

#include <QGuiApplication>
#include <QRegularExpression>

namespace fairground {

Language::Language(const Settings& settings, QObject* parent) : QObject(parent)
{
    use(settings.language());
    connect(&settings, &Settings::changed, this, [this, &settings] { use(settings.language()); });
}

void Language::use(const QString& wanted)
{
    const QString chosen = matchLanguage({wanted, systemLanguage()});
    if (chosen == m_tag)
        return;
    m_tag = chosen;
    m_translation.emplace(m_tag);
    // Qt's own guess needs a catalogue of Qt's for the language.
    QGuiApplication::setLayoutDirection(QLocale(m_tag).textDirection());
    emit changed();
}

QString Language::nameOf(const QString& tag)
{
    //: The name of the language of this translation, in that language
    static constexpr const char* english = QT_TRANSLATE_NOOP("Language", "English");
    // QLocale's own names carry a region, as in “español de España”, so each catalogue names itself.
    const QString shipped = matchLanguage({tag});
    if (shipped == u"en")
        return english;
    if (QString own = translationInto(shipped, "Language", english);
        !own.isEmpty() && (shipped == tag || baseLanguage(tag) == tag))
        return own;
    QString native = QLocale(tag).language() == QLocale::C ? QString() : QLocale(tag).nativeLanguageName();
    if (native.isEmpty())
        return tag;
    native.front() = native.front().toTitleCase();
    return native;
}

int Language::displayWidth(const QString& text)
{
    int letters = 0;
    static const QRegularExpression markup(R"(\\[A-Za-z]+|[\\{}^_ ])");
    const auto signs = [](const FormulaSpan& span) { return span.tex().remove(markup) + "  "; };
    for (const QChar c : replaceFormulas(text, signs)) {
        if (c.category() != QChar::Mark_NonSpacing)
            letters += c.unicode() >= 0x2E80 && !c.isSurrogate() ? 2 : 1;
    }
    return letters;
}

QString Language::number(const QString& tag, double value, int decimals)
{
    return formatNumber(value, decimals, localeFor(tag));
}

QString Language::money(const QString& tag, double units, const QString& currency, bool cents)
{
    return formatAmount(qRound64(units * amountScale), currency, cents ? Cents::Always : Cents::WhenNeeded,
                        localeFor(tag));
}

QString Language::fill(const QString& tag, const QString& pattern, const QStringList& values)
{
    QString filled = directionMark(QLocale(tag));
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number =
            pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].unicode() - u'0' : 0;
        if (number >= 1 && number <= qMin(values.size(), qsizetype{9})) {
            // The catalogue of a right-to-left language has isolated it already.
            filled += filled.endsWith(QChar(0x2068)) ? values[number - 1] : isolated(values[number - 1]);
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

QString Language::typed(const QString& text)
{
    if (text.isEmpty() || text.front().category() == QChar::Other_Control)
        return {};
    return text.front().isDigit() ? QString::number(text.front().digitValue())
                                  : text.normalized(QString::NormalizationForm_KC).toLower();
}

} // namespace fairground
