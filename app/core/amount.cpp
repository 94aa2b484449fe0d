#include "core/amount.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace fairground {
namespace {

struct Currency {
    QString symbol;
    bool hasCents = true;
};

/// Qt knows a currency only through the locales that use it.
Currency lookUp(const QString& code)
{
    Currency found{code};
    const auto locales =
        QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory);
    for (const QLocale& home : locales) {
        if (home.currencySymbol(QLocale::CurrencyIsoCode) != code)
            continue;
        found.hasCents = home.toCurrencyString(1.0, "x").contains(home.zeroDigit());
        // A sign such as € reads in any language; a local abbreviation in letters does not.
        const QString symbol = home.currencySymbol();
        if (symbol.size() == 1 && symbol.front().category() == QChar::Symbol_Currency) {
            found.symbol =
                symbol.front().decompositionTag() == QChar::Wide ? symbol.front().decomposition() : symbol;
            break;
        }
    }
    return found;
}

Currency currencyFor(const QString& code, const QLocale& locale)
{
    thread_local QHash<QString, Currency> known;
    if (!known.contains(code))
        known.insert(code, lookUp(code));
    Currency currency = known.value(code);
    if (locale.currencySymbol(QLocale::CurrencyIsoCode) == code && !locale.currencySymbol().isEmpty())
        currency.symbol = locale.currencySymbol();
    return currency;
}

/// Spanish writes 1000 with no separator. Qt 6.4 carries that over to larger numbers: “1000.000”.
QString fixGrouping(QString written, const QLocale& locale)
{
    static const QRegularExpression fourThenThree(R"((?<!\d)\d(?=\d{3}(\D)\d{3}))");
    const QRegularExpressionMatch match = fourThenThree.match(written);
    if (match.hasMatch() && match.captured(1) == locale.groupSeparator())
        written.insert(match.capturedEnd(), locale.groupSeparator());
    return written;
}

QString formatSize(Amount size, const QString& code, Cents cents, const QLocale& locale)
{
    const bool whole = size % amountScale == 0;
    if (code == pointsCurrency && size == amountScale) {
        //: Exactly one point
        return QCoreApplication::translate("Amount", "%1 pt").arg(locale.toString(1));
    }
    if (code == pointsCurrency) {
        //: An amount of points. The abbreviation must suit any number, fractions too.
        return QCoreApplication::translate("Amount", "%1 pts")
            .arg(formatNumber(inUnits(size), whole ? 0 : 2, locale));
    }
    const Currency currency = currencyFor(code, locale);
    const bool decimals = !whole || (cents == Cents::Always && currency.hasCents);
    // The system's own locale would ask Windows, which always writes the decimals.
    const QLocale standard(locale.language(), locale.script(), locale.territory());
    return fixGrouping(standard.toCurrencyString(inUnits(size), currency.symbol, decimals ? 2 : 0), standard);
}

} // namespace

QString formatNumber(double number, int decimals, const QLocale& locale)
{
    return fixGrouping(locale.toString(number, 'f', decimals), locale);
}

QString directionMark(const QLocale& locale)
{
    return locale.textDirection() == Qt::RightToLeft ? QString(QChar(0x200F)) : QString();
}

QString formatAmount(Amount amount, const QString& currency, Cents cents, const QLocale& locale)
{
    // QLocale would write a negative amount in an accountant's brackets, which pupils do not know.
    const QString sign = amount < 0 ? locale.negativeSign().replace(u'-', u'\u2212') : QString();
    return directionMark(locale) + sign + formatSize(qAbs(amount), currency, cents, locale);
}

} // namespace fairground
