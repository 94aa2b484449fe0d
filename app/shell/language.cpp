#include "shell/language.h"

#include "core/amount.h"
#include "shell/settings.h"

#include <QGuiApplication>

namespace fairground {
namespace {

/// QLocale's own names carry a region, as in “español de España”, so each catalogue names itself.
QString ownName(const QString& tag)
{
    //: The name of the language of this translation, in that language
    static constexpr const char* source = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator catalogue;
    QString name = catalogue.load(cataloguePath(tag)) ? catalogue.translate("Language", source) : QString();
    if (!name.isEmpty())
        return name;
    return tag == u"en" ? source : QLocale(tag).nativeLanguageName();
}

} // namespace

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

QString Language::name() const
{
    return ownName(m_tag);
}

QVariantList Language::choices()
{
    QVariantList choices;
    for (const QString& shipped : shippedLanguages())
        choices.append(QVariantMap{{"tag", shipped}, {"name", ownName(shipped)}});
    return choices;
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
            // First-strong isolate, and its end.
            filled += QChar(0x2068) + values[number - 1] + QChar(0x2069);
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
    return text.front().isDigit() ? QString::number(text.front().digitValue()) : text.toLower();
}

} // namespace fairground
