#include "formats/office/number_format.h"

#include <QDate>

#include <cmath>

namespace fairground {
namespace {

QString padded(qint64 number, qsizetype width)
{
    return QString::number(number).rightJustified(qMin(width, qsizetype{2}), u'0');
}

/// `m` is minutes after hours or before seconds, and else the month.
bool meansMinutes(const QList<FormatPart>& parts, qsizetype at)
{
    const auto nearest = [&](qsizetype step) {
        for (qsizetype other = at + step; other >= 0 && other < parts.size(); other += step) {
            if (!parts[other].literal && parts[other].text.back().isLetter())
                return parts[other].text.back();
        }
        return QChar();
    };
    return parts[at].text.size() <= 2 && (nearest(-1) == u'h' || nearest(1) == u's');
}

QString dayPart(const QString& code, QDate date, const QLocale& locale)
{
    const QLocale::FormatType length = code.size() == 3 ? QLocale::ShortFormat : QLocale::LongFormat;
    if (code[0] == u'y')
        return code.size() <= 2 ? padded(date.year() % 100, 2) : QString::number(date.year());
    if (code[0] == u'd')
        return code.size() <= 2 ? padded(date.day(), code.size()) : locale.dayName(date.dayOfWeek(), length);
    return code.size() <= 2 ? padded(date.month(), code.size())
                            : locale.monthName(date.month(), length).left(code.size() == 5 ? 1 : -1);
}

QString timePart(const QString& code, qint64 seconds, bool twelveHours)
{
    const bool elapsed = code[0] == u'[';
    const qsizetype width = code.size() - (elapsed ? 1 : 0);
    if (code.back() == u'h') {
        const qint64 hours = seconds / 3600;
        if (elapsed)
            return padded(hours, width);
        return padded(twelveHours ? (hours + 11) % 12 + 1 : hours % 24, width);
    }
    const qint64 count = code.back() == u'm' ? seconds / 60 : seconds;
    return padded(elapsed ? count : count % 60, width);
}

} // namespace

QString formatDate(double days, const QList<FormatPart>& parts, const QLocale& locale)
{
    const auto has = [&](QStringView start) {
        return std::ranges::any_of(
            parts, [&](const FormatPart& part) { return !part.literal && part.text.startsWith(start); });
    };
    const qint64 milliseconds = std::llround(days * 86'400'000);
    const qint64 seconds = (milliseconds + (has(u"0") ? 0 : 500)) / 1000;
    // Spreadsheets count 29 February 1900, which did not exist.
    const QDate date = QDate(1899, 12, 30).addDays(seconds / 86'400 + (days < 60 ? 1 : 0));
    QString thousandths = QString::number(1000 + milliseconds % 1000).mid(1);
    QString text;
    for (qsizetype at = 0; at < parts.size(); ++at) {
        const QString& code = parts[at].text;
        const QChar letter = parts[at].literal ? QChar() : code[0];
        if (letter == u'h' || letter == u's' || letter == u'[' ||
            (letter == u'm' && meansMinutes(parts, at))) {
            text += timePart(code, seconds, has(u"a"));
        } else if (letter == u'y' || letter == u'm' || letter == u'd') {
            text += dayPart(code, date, locale);
        } else if (letter == u'a') {
            text += seconds % 86'400 < 43'200 ? "AM" : "PM";
        } else if (letter == u'0') {
            text += thousandths.left(1);
            thousandths.remove(0, 1);
        } else {
            text += code;
        }
    }
    return text;
}

} // namespace fairground
