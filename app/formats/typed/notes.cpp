#include "formats/typed/notes.h"

#include "formats/text/vocabulary.h"
#include "formats/typed/dialects.h"

#include <QRegularExpression>
#include <QSet>

namespace fairground {
namespace {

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

/// “Answers:” above boxes, of which one is ticked and one is not.
bool headsBoxes(const QList<Line>& lines, qsizetype at)
{
    const QString& text = lines[at].text;
    if (!text.endsWith(u':') || text.size() > 20 || lines[at].field().kind != Field::Kind::Answer)
        return false;
    QSet<bool> ticks;
    for (qsizetype below = at + 1; below < lines.size(); ++below) {
        const ListMarker marker = markerOf(lines[below].text);
        if (marker.family != ListMarker::Family::Bullet || marker.style != u'[')
            break;
        ticks.insert(marker.starred);
    }
    return ticks.size() > 1;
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
        if (headsBoxes(lines, at))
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

} // namespace

QList<qsizetype> findNotes(QList<Line>& lines)
{
    QList<qsizetype> notes = captionsOfCopiedTest(lines) + feedbackLines(lines) + redundantLines(lines) +
                             numberedInstructions(lines);
    if (notes.size() < 3)
        notes += verdictLines(lines) + rationaleLines(lines);
    std::ranges::sort(notes);
    return notes;
}

} // namespace fairground
