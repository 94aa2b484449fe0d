#include "core/direction.h"

#include "core/formula_spans.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace fairground {
namespace {

constexpr QChar rightToLeftMark{0x200F};
constexpr QChar leftToRightIsolate{0x2066};
constexpr QChar rightToLeftIsolate{0x2067};
constexpr QChar firstStrongIsolate{0x2068};
constexpr QChar endOfIsolate{0x2069};

bool isRightToLeftLetter(QChar c)
{
    return c.direction() == QChar::DirR || c.direction() == QChar::DirAL;
}

bool isDirectionMark(QChar c)
{
    const char16_t code = c.unicode();
    return code == 0x061C || code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// Arabic's own digits are left alone: sums in them are written from the right.
QString withSumsIsolated(const QString& line)
{
    // A dash that follows a letter, as in ב-1948, is not a minus sign.
    static const QRegularExpression sum(
        R"((?(DEFINE)(?<term>(?:[-−+±](?<![\p{L}\p{N}].))?√?)"
        R"((?:(?:[0-9]++(?:[.,][0-9]++)*+[A-Za-zπ]*+|[A-Za-zπ]++[0-9]*+)|\( ?(?&terms) ?\))[²³%°!]*+(?:(?<=°)[CF])?))"
        R"((?<terms>(?&term)(?:(?: ?[-−–+×÷*/:=≠≈<>≤≥^·] ?[-−]?|(?=\()|(?<=\)))(?&term))*+))(?&terms))");
    static const QRegularExpression signedNumber(R"(\A(?=.*[0-9]).*[-−–+±×÷*/:=≠≈<>≤≥^·√°²³])");
    QString ordered;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : sum.globalMatch(line)) {
        if (!signedNumber.match(match.captured()).hasMatch())
            continue;
        ordered += line.mid(done, match.capturedStart() - done) + leftToRightIsolate + match.captured() +
                   endOfIsolate;
        done = match.capturedEnd();
    }
    return ordered + line.mid(done);
}

} // namespace

QString isolated(const QString& text)
{
    return firstStrongIsolate + text + endOfIsolate;
}

QString inOwnDirection(const QString& text)
{
    return QLocale().textDirection() == Qt::RightToLeft ? isolated(text) : text;
}

QString withIsolatedPlaceholders(const QString& pattern)
{
    // A percent sign belongs with its number, and the signs of --help and .xlsx with their words.
    static const QRegularExpression placeholder(R"((%[1-9](?:[%٪](?![1-9L]))?|(?<![\w.-])(?:--|\.)[a-z]+))");
    const QString marked = QString(pattern).replace(placeholder, isolated("\\1"));
    const bool isSentence = std::any_of(pattern.begin(), pattern.end(), isRightToLeftLetter) ||
                            marked.count(firstStrongIsolate) > 1;
    if (!isSentence)
        return pattern;
    return marked.isRightToLeft() ? marked : rightToLeftMark + marked;
}

QString inReadingOrder(const QString& text)
{
    if (std::none_of(text.begin(), text.end(), isRightToLeftLetter))
        return text;
    QStringList formulas;
    const QString bare = replaceFormulas(QString(text).remove(formulaMark), [&](const FormulaSpan& span) {
        formulas.append(span.source);
        return QString(formulaMark);
    });
    QStringList lines = bare.split(u'\n');
    const bool first = bare.isRightToLeft();
    for (QString& line : lines) {
        const bool own = runsRightToLeft(line, false);
        // A line that already has direction marks keeps the order that its author chose.
        if (own && std::none_of(line.begin(), line.end(), isDirectionMark))
            line = withSumsIsolated(line);
        if (own != first && !line.isEmpty())
            line = (own ? rightToLeftIsolate : leftToRightIsolate) + line + endOfIsolate;
    }
    QStringList parts = lines.join(u'\n').split(formulaMark);
    for (qsizetype at = 0; at < formulas.size(); ++at)
        parts[at] += leftToRightIsolate + formulas[at] + endOfIsolate;
    return parts.join(QString());
}

QString inCellOrder(const QString& text)
{
    return text.isEmpty() ? text : inOwnDirection(inReadingOrder(text));
}

QString withoutDirectionMarks(QString text)
{
    text.removeIf(isDirectionMark);
    return text;
}

bool runsRightToLeft(const QString& text, bool otherwise)
{
    const auto isStrong = [](QChar c) { return isRightToLeftLetter(c) || c.direction() == QChar::DirL; };
    const QString bare = replaceFormulas(text, [](const FormulaSpan& /*span*/) { return QString(); });
    return std::any_of(bare.begin(), bare.end(), isStrong) ? bare.isRightToLeft() : otherwise;
}

} // namespace fairground
