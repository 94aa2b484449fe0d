#include "core/number_text.h"

#include "core/amount.h"
#include "core/translation.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace fairground {
namespace {

struct Numbers {
    Q_DECLARE_TR_FUNCTIONS(Numbers)
};

qint64 scaleOf(int decimals)
{
    return std::llround(std::pow(10.0, decimals));
}

/// Normalises the text to Latin digits, `.` and `,` as typed, `D` for a sign that can only be decimal, and a
/// space for one that can only separate thousands.
QString plain(const QString& text)
{
    QString result;
    for (const char32_t code : text.normalized(QString::NormalizationForm_KC).toUcs4()) {
        const QChar c(QChar::requiresSurrogates(code) ? u'?' : static_cast<char16_t>(code));
        if (QChar::isDigit(code))
            result += QString::number(QChar::digitValue(code));
        else if (c == u'٫')
            result += u'D';
        else if (c.isSpace() || QStringView(u"'’٬\u2e41ወ،").contains(c))
            result += u' ';
        else if (c.category() != QChar::Other_Format && c.category() != QChar::Symbol_Currency && c != u'%' &&
                 c != u'٪')
            result += c == u'D' ? u'?' : c;
    }
    return result.trimmed();
}

/// Where the decimals start, or the text's end.
qsizetype decimalSignIn(const QString& typed, const QLocale& locale)
{
    static const QRegularExpression lastSign(R"([.,D](\d*)\z)");
    const QRegularExpressionMatch match = lastSign.match(typed);
    if (!match.hasMatch())
        return typed.size();
    const qsizetype at = match.capturedStart();
    const QChar sign = typed[at];
    // Arabic has signs of its own, but its keyboards have the English ones.
    const bool groups = locale.decimalPoint() == u"," ? sign == u'.' : sign == u',';
    const bool couldGroup = match.capturedLength(1) == 3 && at >= 1 && typed.front() != u'0';
    return typed.count(sign) > 1 || (groups && couldGroup) ? typed.size() : at;
}

} // namespace

QLocale typingLocale()
{
    const QLocale system = QLocale::system();
    static const bool translated =
        system.language() == QLocale::C || !matchLanguage({system.name()}).isEmpty();
    return translated || QLocale().language() != QLocale::English ? QLocale() : system;
}

QString showNumber(qint64 count, int decimals, const QLocale& locale)
{
    for (; decimals > 0 && count % 10 == 0; --decimals)
        count /= 10;
    return formatNumber(static_cast<double>(count) / static_cast<double>(scaleOf(decimals)), decimals,
                        locale);
}

QString showPercent(double chance, int decimals, const QLocale& locale)
{
    //: A percentage
    return Numbers::tr("%1%").arg(formatNumber(100 * chance, decimals, locale));
}

std::variant<qint64, QString> readNumber(const QString& text, NumberKind kind, const QLocale& locale)
{
    // Groups of two as well, for India's 10,00,000.
    static const QRegularExpression wholePart(R"(\A(\d*|\d{1,4}([., ])(\d{2,3}\2)*\d{3})\z)");
    static const QRegularExpression notDigit(R"(\D)");
    static const QRegularExpression lastZeros(R"(0+\z)");
    const QString typed = plain(text);
    const qsizetype sign = decimalSignIn(typed, locale);
    QString whole = typed.left(sign);
    QString fraction = typed.mid(sign + 1);
    QString range = Numbers::tr("Type a number from %1 to %2.")
                        .arg(showNumber(0, 0, locale), showNumber(kind.most, 0, locale));
    // A few locales group digits in other ways, and what they show must read back.
    const bool asShown = whole == plain(showNumber(QString(whole).remove(notDigit).toLongLong(), 0, locale));
    if ((!asShown && !wholePart.match(whole).hasMatch()) || (whole.isEmpty() && fraction.isEmpty()))
        return range;

    // “1.000” may mean a thousand to whoever typed it, so its zeros are not dropped.
    if (fraction.size() != 3)
        fraction.remove(lastZeros);
    if (fraction.size() > kind.decimals) {
        return kind.decimals == 0
                   ? Numbers::tr("Type a whole number, such as %1.").arg(showNumber(1500, 0, locale))
                   : Numbers::tr("Type at most %Ln decimal place(s), as in %1.", nullptr, kind.decimals)
                         .arg(showNumber(125, 1, locale));
    }
    bool fits = false;
    const qint64 count =
        (u'0' + whole.remove(notDigit) + fraction.leftJustified(kind.decimals, u'0')).toLongLong(&fits);
    if (!fits || count > kind.most * scaleOf(kind.decimals))
        return range;
    return count;
}

} // namespace fairground
