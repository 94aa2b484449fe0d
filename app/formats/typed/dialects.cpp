#include "formats/typed/dialects.h"

#include "formats/emphasis.h"
#include "formats/text/vocabulary.h"
#include "formats/typed/key_table.h"
#include "formats/typed/patterns.h"
#include "formats/typed/wrapping.h"

#include <QRegularExpression>

namespace fairground {
namespace {

/// “A3:” under “Q3:”.
void nameNumberedAnswers(QList<Line>& lines)
{
    static const QRegularExpression initial(R"(\A(?:[ARج]|Ans ?)(\d{1,4}) ?[:.)]\s*|\Aج ?:\s*)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    for (qsizetype at = 1; at < lines.size(); ++at) {
        const QString& text = lines[at].text;
        const auto number = !text.isEmpty() && QStringView(u"ARج").contains(text[0])
                                ? lines[at - 1].numbering()
                                : std::nullopt;
        const QRegularExpressionMatch match =
            number ? initial.match(text.left(16)) : QRegularExpressionMatch();
        const QString below = lines.value(at + 1).text;
        if (match.hasMatch() &&
            (!match.hasCaptured(1) ||
             labelNumber(match.captured(1)) == number.value_or(Numbering()).number) &&
            !initial.match(below.left(16)).hasMatch())
            lines[at].replace(0, match.capturedLength(), "Answer: ");
    }
}

/// “My answer: C  Correct answer: B”
void dropPupilsAnswer(Line& line)
{
    static const QRegularExpression own(
        R"(\A([^\s:：]{2,12}(?: \p{L}+)?)[:：] ?\w{1,4}[;；,\s]+(?=[^:：]{2,20}[:：]))");
    const QRegularExpressionMatch match =
        line.text.size() < 60 && line.text.count(u':') + line.text.count(u'：') == 2
            ? own.match(line.text)
            : QRegularExpressionMatch();
    if (match.hasMatch() && readHeading(match.captured(1)).words == Heading::bit(Word::Other) &&
        line.part(match.capturedLength()).field().kind == Field::Kind::Answer)
        line.replace(0, match.capturedLength(), {});
}

/// “3) (1 pt) Right answers: 2; 4;”, as MyTest lists its keys.
void dropScoreBeforeKey(Line& line)
{
    static const QRegularExpression scored(R"(\A(\d{1,4}\) )\(\d{1,2} ?\p{L}{1,6}\.?\) (.+?);?\z)");
    const QRegularExpressionMatch match =
        line.text.left(8).contains(") (") ? scored.match(line.text) : QRegularExpressionMatch();
    if (const Field field = fieldOf(match.captured(2)); field.kind == Field::Kind::Answer)
        line.replace(match.capturedEnd(1), line.text.size(), field.value);
}

/// The title of the slide after a question, or a heading over its options, its answer or its worked solution.
void punctuateFieldName(QList<Line>& lines, qsizetype at)
{
    Line& line = lines[at];
    const bool titled = line.afterBreak || line.kind == Line::Kind::Heading;
    const bool aboveOptions =
        line.text.size() < 14 &&
        prefixOf(lines.value(at + 1).text).value_or(Prefix{{.place = -1}}).label.place == 0;
    if (line.text.size() > 24 || line.text.contains(u':') || line.asks() || markerOf(line.text).length > 0 ||
        (!titled && !aboveOptions && !prefixOf(lines[at - 1].text)))
        return;
    const Heading heading = readHeading(line.text);
    const bool aboveList = lines.value(at + 1).numbering() && !line.afterBreak;
    const bool answer =
        titled && heading.has(Word::Answer) && !line.text.endsWith(u's') && !heading.has(Word::Key);
    const bool other = heading.words == Heading::bit(Word::Explanation) ||
                       ((titled || aboveOptions) && heading.words == Heading::bit(Word::Option));
    if (!heading.onlyKnownWords || heading.label || aboveList || !(answer || other))
        return;
    line.write(u":", 0);
    line.kind = Line::Kind::Text;
}

/// “ANSWER Rome”, under a line that is “Rome”.
void punctuateAnswers(QList<Line>& lines)
{
    for (qsizetype at = 2; at < lines.size(); ++at) {
        const QString& text = lines[at].text;
        const qsizetype space = text.left(12).indexOf(u' ');
        const auto isRepeated = [&](const Line& above) {
            return above.text == QStringView(text).sliced(space + 1);
        };
        if (space > 2 &&
            std::any_of(lines.cbegin() + qMax(qsizetype{0}, at - 8), lines.cbegin() + at, isRepeated) &&
            text[space - 1].isLetter() && readHeading(text.first(space)).words == Heading::bit(Word::Answer))
            lines[at].replace(space, 0, ":");
    }
}

/// A program whose lines are numbered, right above its question's options.
void unnumberListings(QList<Line>& lines)
{
    for (qsizetype start = 1; start < lines.size(); ++start) {
        qsizetype end = start;
        qsizetype code = 0;
        for (; end < lines.size() && lines[end].text.startsWith(QString::number(end - start + 1) + u'.');
             ++end)
            code += isCode(lines[end].text.section(u'.', 1)) ? 1 : 0;
        if (code < 3 || 2 * code < end - start ||
            markerOf(lines.value(end).text).family != ListMarker::Family::Letter)
            continue;
        for (; start < end; ++start) {
            Line& line = lines[start];
            line.replace(0, line.text.indexOf(u'.') + 1, {});
            const qsizetype width = line.text.size();
            line = line.part(0);
            line.indent = static_cast<int>(qMin(width - line.text.size(), qsizetype{80}));
            line.kind = Line::Kind::Code;
            line.emphasis.fill(Monospaced, line.text.size());
        }
    }
    lines.removeIf(std::mem_fn(&Line::isEmpty));
}

/// With no B anywhere, “A:” is an answer.
void nameShortAnswers(QList<Line>& lines)
{
    const auto startsWith = [](QStringView start) {
        return [start](const Line& line) { return line.text.startsWith(start, Qt::CaseInsensitive); };
    };
    const auto holdsOptions = [](const Line& line) {
        return line.text.startsWith("A:") && line.text.simplified().contains(" B:");
    };
    if (std::any_of(lines.cbegin(), lines.cend(), startsWith(u"B:")) ||
        std::any_of(lines.cbegin(), lines.cend(), holdsOptions) ||
        std::none_of(lines.cbegin(), lines.cend(), startsWith(u"Q")))
        return;
    for (Line& line : lines) {
        if (line.text.startsWith("A:"))
            line.replace(0, 1, "Answer");
    }
}

/// An arrow that is always before the last line of its question, or before an option that comes again, points
/// to an answer, and marks no option.
void nameArrowedAnswers(QList<Line>& lines)
{
    QList<qsizetype> last;
    qsizetype others = 0;
    qsizetype repeats = 0;
    for (qsizetype at = 1; at < lines.size(); ++at) {
        if (!lines[at].text.startsWith(u"→ ") && !lines[at].text.startsWith(u"=> "))
            continue;
        if (lines[at].field().kind != Field::Kind::None)
            continue;
        const Line next = lines.value(at + 1, {.afterGap = true});
        const bool ends = next.afterGap || next.numbering() || next.isBold();
        const QString value = lines[at].text.section(u' ', 1);
        const auto isRepeated = [&](const Line& above) {
            return above.text.mid(markerOf(above.text).length) == value.mid(markerOf(value).length);
        };
        const bool repeated =
            std::any_of(lines.cbegin() + qMax(qsizetype{0}, at - 8), lines.cbegin() + at, isRepeated);
        repeats += repeated ? 1 : 0;
        if (repeated || repeats > 2 ||
            (ends && (markerOf(lines[at - 1].text).length == 0 || lines[at - 1].numbering())))
            last.append(at);
        else
            ++others;
    }
    for (const qsizetype at : last.size() > 2 + 8 * others || repeats > others ? last : QList<qsizetype>())
        lines[at].replace(0, lines[at].text.indexOf(u' '), "Answer:");
}

/// The lines that text2qti and Respondus put under a question or an option, which would give the answer away.
QList<qsizetype> feedbackLines(const QList<Line>& lines)
{
    const auto isDots = [&](qsizetype at) {
        return (lines[at].text.startsWith("... ") || lines[at].text.startsWith("@ ")) &&
               lines[at].text.size() > 4;
    };
    bool underOption = false;
    for (qsizetype at = 1; at < lines.size() && !underOption; ++at)
        underOption =
            isDots(at) &&
            markerOf(
                lines.value(lines[at].text[0] == u'@' && lines[at - 1].numbering() ? at + 1 : at - 1).text)
                    .family == ListMarker::Family::Letter;
    QList<qsizetype> found;
    for (qsizetype at = 1; at < lines.size() && underOption; ++at) {
        const bool signedLine =
            lines[at].text.startsWith("+  ") || lines[at].text.startsWith("-  ") ||
            (found.endsWith(at - 1) && markerOf(lines[at].text).family == ListMarker::Family::Bullet);
        if (isDots(at) || signedLine)
            found.append(at);
    }
    return found;
}

/// An explanation under each option, which would give the answer away.
QList<qsizetype> rationaleLines(const QList<Line>& lines)
{
    const auto isOption = [&](qsizetype at) {
        return markerOf(lines.value(at).text).family == ListMarker::Family::Letter;
    };
    QList<qsizetype> found;
    qsizetype inside = 0;
    for (qsizetype at = 1; at < lines.size() && (at < 300 || inside > 0); ++at) {
        if (lines[at].field().kind != Field::Kind::Explanation || !isOption(at - 1))
            continue;
        found.append(at);
        inside += isOption(at + 1) && markerOf(lines[at + 1].text).place() > 0 ? 1 : 0;
    }
    return inside > 2 && 2 * inside >= found.size() ? found : QList<qsizetype>();
}

/// “Correct! …” and “Incorrect.” under the options themselves. Gives each right one a star.
QList<qsizetype> verdictLines(QList<Line>& lines)
{
    static const QRegularExpression opening(R"(\A\W{0,3}(\p{L}{3,12})(?:[.!]|\z|(?: [–—-]|:) \p{L}{2,} ))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const auto placeAt = [&](qsizetype at) {
        return at < lines.size() && markerOf(lines[at].text).family == ListMarker::Family::Letter
                   ? markerOf(lines[at].text).place()
                   : -1;
    };
    QList<qsizetype> found;
    QList<qsizetype> right;
    qsizetype inside = 0;
    for (qsizetype at = 1; at < lines.size() && (at < 300 || inside > 0); ++at) {
        const Heading word = placeAt(at) < 0 && placeAt(at - 1) >= 0
                                 ? readHeading(opening.match(lines[at].text.left(40)).captured(1))
                                 : Heading();
        const bool isRight = word.words == Heading::bit(Word::Right) ||
                             (word.words == Heading::bit(Word::Answer) && lines[at].text.size() < 7);
        if (isRight || word.words == Heading::bit(Word::Wrong))
            found.append(at);
        if (isRight)
            right.append(at - 1);
        inside += isRight && placeAt(at + 1) > 0 ? 1 : 0;
    }
    if (inside < 2 || 2 * inside < right.size() - 1)
        return {};
    for (const qsizetype at : std::as_const(right))
        lines[at].replace(0, 0, markerOf(lines[at].text).starred ? "" : "*");
    return found;
}

/// “Correct b) Nile” is an option if it stands where b is due, and no other b follows. Gives it a star.
void starNamedOptions(QList<Line>& lines)
{
    const auto placeOf = [](QStringView text) {
        const ListMarker marker = markerOf(text);
        return marker.family == ListMarker::Family::Letter ? marker.place() : -1;
    };
    const auto wordOf = [&](const QString& text) {
        const qsizetype end = text.left(16).indexOf(u' ') + 1;
        return end > 3 && placeOf(QStringView(text).sliced(end)) >= 0 && saysRight(text.first(end).trimmed())
                   ? end
                   : 0;
    };
    for (qsizetype at = 1; at < lines.size(); ++at) {
        const qsizetype word = wordOf(lines[at].text);
        if (word == 0)
            continue;
        const int place = placeOf(lines[at].text.mid(word));
        const QString next = lines.value(at + 1).text;
        const int below = placeOf(next.mid(wordOf(next)));
        if (placeOf(lines[at - 1].text) == place - 1 && (below == place + 1 || (place > 1 && below < 0)))
            lines[at].replace(0, word, "* ");
    }
}

/// The label of a button that was copied from a web page, a page's footer, a “1.” above “Question 1”, and the
/// options `true.` and `false.` above a key.
QList<qsizetype> redundantLines(const QList<Line>& lines)
{
    static const QRegularExpression button(R"(\A(?:view|show|see|hide) answers?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression footer(
        R"((?:\A|\s)(?:page|p[áa]gina|seite|strona|sayfa|halaman|trang|стр\p{L}*\.?|стор\p{L}*\.?) \d{1,3}(?: \p{L}{1,4} | ?/ ?)\d{1,3}\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    // As in “--- Page 2 ---”.
    static const QRegularExpression stamp(R"(\A[-=]{2,} ?\p{L}{4,10} \d{1,3} ?[-=]{2,}\z)");
    QList<qsizetype> found;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString& text = lines[at].text;
        if (text.size() < 13 && text.size() > 9 && text.contains(button))
            found.append(at);
        if (text.size() < 40 && text.size() > 6 && !text[0].isLetterOrNumber() && text.contains(stamp))
            found.append(at);
        if (text.size() < 120 && text.size() > 8 && text.back().isDigit() && text.contains(footer) &&
            !markerOf(text).length)
            found.append(at);
        if (text.size() < 5 && text.endsWith(u'.') && at + 1 < lines.size() && lines[at + 1].numbering() &&
            lines[at + 1].text.endsWith(u' ' + text.chopped(1)))
            found.append(at);
        if (at + 2 < lines.size() && text.startsWith("true. ") && lines[at + 1].text.startsWith("false. ") &&
            truthOf(lines[at + 2].field().value))
            found += {at, at + 1};
    }
    return found;
}

/// The numbered rules at the top of a test, with their heading. The questions count from 1 again.
QList<qsizetype> numberedInstructions(const QList<Line>& lines)
{
    const auto numberAt = [&](qsizetype at) {
        return lines.value(at).numbering().value_or(Numbering()).number;
    };
    qsizetype first = 0;
    while (first < qMin(lines.size(), qsizetype{40}) && numberAt(first) != 1)
        ++first;
    if (first == 0 || !headsRules(lines[first - 1].text))
        return {};
    QList<qsizetype> found{first - 1};
    for (qsizetype at = first; numberAt(at) == at - first + 1 && !lines[at].asks(); ++at)
        found.append(at);
    qsizetype next = found.last() + 1;
    while (next < found.last() + 12 && numberAt(next) == 0)
        ++next;
    return found.size() > 2 && numberAt(next) == 1 ? found : QList<qsizetype>();
}

/// The brackets around a line's options, as in `Who? [A) Ana, B) Ben]`.
void openOptionBrackets(Line& line)
{
    const qsizetype at = line.text.endsWith(u']') ? line.text.indexOf("[A)", 0, Qt::CaseInsensitive) : -1;
    if (at < 0 || line.text.indexOf(" B)", at, Qt::CaseInsensitive) < 0)
        return;
    line.replace(line.text.size() - 1, 1, {});
    line.replace(at, 1, at > 0 ? " " : "");
}

bool isRule(const Line& line)
{
    return line.text.size() >= 3 && QStringView(u"-=_*+─—").contains(line.text[0]) &&
           line.pictures.isEmpty() && line.text.count(line.text[0]) == line.text.size() &&
           line.kind != Line::Kind::Code;
}

} // namespace

void normaliseDialects(Page& page, ImportBuilder& builder)
{
    if (page.strict)
        return;
    joinWrappedParagraphs(page);
    normaliseTagged(page);
    QList<qsizetype> notes = captionsOfCopiedTest(page.lines) + feedbackLines(page.lines) +
                             redundantLines(page.lines) + numberedInstructions(page.lines);
    if (notes.size() < 3)
        notes += verdictLines(page.lines) + rationaleLines(page.lines);
    std::ranges::sort(notes);
    QList<Line> kept;
    kept.reserve(page.lines.size());
    bool gap = false;
    for (qsizetype at = 0; at < page.lines.size(); ++at) {
        Line& line = page.lines[at];
        line.afterGap = std::exchange(gap, isRule(line)) || line.afterGap;
        if (page.unit == Origin::Unit::Paragraph && line.kind != Line::Kind::Code)
            takeMarkdownBold(line);
        if (line.kind != Line::Kind::Code)
            openOptionBrackets(line);
        if (std::ranges::binary_search(notes, at))
            builder.setAside(page.originOf(line.number), line.content(), Leftover::Kind::Note);
        else if (!gap)
            kept.append(std::move(line));
    }
    page.lines = std::move(kept);
    starNamedOptions(page.lines);
    nameNumberedAnswers(page.lines);
    nameShortAnswers(page.lines);
    punctuateAnswers(page.lines);
    unnumberListings(page.lines);
    nameArrowedAnswers(page.lines);
    listKeysOfTables(page.lines);
    normaliseLabels(page.lines);
    listWrongAnswers(page.lines);
    for (Line& line : page.lines) {
        if (line.kind == Line::Kind::Code)
            continue;
        dropPupilsAnswer(line);
        dropScoreBeforeKey(line);
    }
    for (qsizetype at = 1; at < page.lines.size(); ++at)
        punctuateFieldName(page.lines, at);
    mendLabels(page.lines);
    nameKeysByPlace(page.lines);
    normaliseNumbers(page.lines);
    splitRunInQuestions(page.lines);
    headListsOfAnswers(page.lines);
    takeAnswersFromGaps(page);
    splitTrailingAnswers(page.lines);
    punctuateBareNumbers(page.lines);
    for (const Line& line : nameLinesOfRecords(page.lines))
        builder.setAside(page.originOf(line.number), line.content(), Leftover::Kind::Note);
    nameRecurringFields(page.lines);
    splitListedOptions(page.lines);
}

} // namespace fairground
