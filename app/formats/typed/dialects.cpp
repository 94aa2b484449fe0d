#include "formats/typed/dialects.h"

#include "formats/text/vocabulary.h"

#include <QRegularExpression>

namespace fairground {
namespace {

void rewrite(Line& line, qsizetype from, qsizetype length, const QString& text)
{
    line.text.replace(from, length, text);
    if (from < line.emphasis.size())
        line.emphasis.replace(from, qMin(length, line.emphasis.size() - from),
                              QByteArray(text.size(), line.emphasis[from]));
}

std::optional<Label> bareLabel(const Line& line)
{
    const qsizetype at = line.text.startsWith(u'*') ? 1 : 0;
    const bool spaced = line.text.size() > at + 2 && line.text[at + 1].isSpace() &&
                        !prefixOf(QStringView(line.text).sliced(at));
    const auto label = spaced ? labelOf(QStringView(line.text).sliced(at, 1)) : std::nullopt;
    return label && !label->isNumber() ? label : std::nullopt;
}

/// Only where A, B and so on follow each other, since “A” is a word too.
void punctuateBareLabels(QList<Line>& lines)
{
    for (qsizetype start = 0; start < lines.size(); ++start) {
        qsizetype end = start;
        while (end < lines.size() && bareLabel(lines[end]).value_or(Label{.place = -1}).place == end - start)
            ++end;
        for (qsizetype at = start; at < end && end - start > 1; ++at)
            rewrite(lines[at], lines[at].text.startsWith(u'*') ? 2 : 1, 0, ")");
    }
}

void shortenNamedOption(Line& line)
{
    static const QRegularExpression named(R"(\A\*?(\p{L}{2,12} ?)\(?\w\)?[:：.)] ?\S)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const qsizetype space = line.text.left(14).indexOf(u' ');
    if (space < 2 ? line.text.isEmpty() || line.text[0].unicode() < 0x2E80
                  : line.text.size() < space + 4 || line.text[space + 2].isLetter())
        return;
    const QRegularExpressionMatch match = named.match(line.text.left(24));
    if (const Heading heading = readHeading(match.captured(1));
        heading.onlyKnownWords && heading.words == Heading::bit(Word::Option))
        rewrite(line, match.capturedStart(1), match.capturedLength(1), {});
}

void moveBoxBeforeLabel(Line& line)
{
    static const QRegularExpression boxed(R"(\A\w[.)]\s*((?:\(\s*([xX✓]?)\s*\)|\[\s*([xX✓]?)\s*\])\s*)\S)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (!line.text.left(5).contains(u'(') && !line.text.left(5).contains(u'['))
        return;
    const QRegularExpressionMatch match = boxed.match(line.text.left(24));
    if (!match.hasMatch() || line.text[0].isDigit() || !line.text[match.capturedEnd(1) - 1].isSpace() ||
        !line.text[match.capturedEnd(1)].isLetterOrNumber())
        return;
    rewrite(line, match.capturedStart(1), match.capturedLength(1), {});
    if (match.capturedLength(2) + match.capturedLength(3) > 0)
        rewrite(line, 0, 0, "*");
}

void takeBlankBeforeNumber(Line& line)
{
    static const QRegularExpression blank(
        R"(\A(?:_+\s*([A-Ha-h]?)\s*_*|[(（]\s*([A-Ha-hＡ-Ｈ]?)\s*[)）])\s*(?=\d{1,4}[.)．、](?!\d)))",
        QRegularExpression::UseUnicodePropertiesOption);
    if (line.text.isEmpty() || !QStringView(u"_(（").contains(line.text[0]))
        return;
    // In lower case and brackets it is an option that starts with a number.
    if (const QRegularExpressionMatch match = blank.match(line.text.left(40));
        match.hasMatch() && (match.capturedLength(2) <= 0 || !line.text[1].isLetter())) {
        line.key = match.captured(1) + match.captured(2);
        rewrite(line, 0, match.capturedLength(), {});
    }
}

/// “1ª Questão:” and “1. Soru:”.
void putNumberLast(Line& line)
{
    static const QRegularExpression ordinal(R"(\A\d{1,3}(\s?[ªº°.-]?\s?(\p{L}{3,12})\s?[:.)–-]\s))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    if (line.text.isEmpty() || !line.text[0].isDigit())
        return;
    if (const QRegularExpressionMatch match = ordinal.match(line.text.left(24));
        match.hasMatch() && readHeading(match.captured(2)).has(Word::Question))
        rewrite(line, match.capturedStart(1), match.capturedLength(1), ". ");
}

/// With no B anywhere, “A:” is an answer.
void nameShortAnswers(QList<Line>& lines)
{
    const auto startsWith = [](QStringView start) {
        return [start](const Line& line) { return line.text.startsWith(start, Qt::CaseInsensitive); };
    };
    if (std::any_of(lines.cbegin(), lines.cend(), startsWith(u"B:")) ||
        std::none_of(lines.cbegin(), lines.cend(), startsWith(u"Q")))
        return;
    for (Line& line : lines) {
        if (line.text.startsWith("A:"))
            rewrite(line, 0, 1, "Answer");
    }
}

} // namespace

void normaliseDialects(Page& page)
{
    if (page.strict)
        return;
    // The label of a button, copied from a web page.
    static const QRegularExpression button(R"(\A(?:view|show|see|hide) answers?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    page.lines.removeIf([](const Line& line) {
        return line.text.size() < 13 && line.text.size() > 9 && line.text.contains(button);
    });
    punctuateBareLabels(page.lines);
    nameShortAnswers(page.lines);
    for (Line& line : page.lines) {
        shortenNamedOption(line);
        moveBoxBeforeLabel(line);
        takeBlankBeforeNumber(line);
        putNumberLast(line);
    }
}

} // namespace fairground
