#include "formats/typed/page.h"

#include "formats/text/lines.h"
#include "formats/typed/fields.h"

#include <QRegularExpression>

namespace fairground {
namespace {

using Family = ListMarker::Family;

void takeMarkdown(Line& line)
{
    static const QRegularExpression bold(R"((?<![\w*])\*\*(?=[^\s*])(.{1,1000}?)(?<=\S)\*\*(?![\d*]))");
    static const QRegularExpression heading(R"(\A#{2,6} +|\A# (?=\*\*|\d))");
    if (line.text.startsWith(u'#'))
        line.text.remove(heading);
    if (!line.text.contains("**"))
        return;
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : bold.globalMatch(line.text)) {
        text += QStringView(line.text).sliced(done, match.capturedStart() - done);
        line.emphasis.append(text.size() - line.emphasis.size(), 0).append(match.capturedLength(1), Bold);
        text += match.capturedView(1);
        done = match.capturedEnd();
    }
    line.text = text + line.text.sliced(done);
    line.emphasis.append(line.text.size() - line.emphasis.size(), 0);
}

bool isRule(QStringView line)
{
    return line.size() >= 3 && QStringView(u"-=_*─—").contains(line[0]) && line.count(line[0]) == line.size();
}

std::optional<ListMarker> romanMarker(QStringView text)
{
    static const QRegularExpression roman(R"(\A\(?(i{1,3}|iv|vi{0,3})[.)]\s*)");
    static const QStringList numerals = QString("i ii iii iv v vi vii viii").split(u' ');
    if (!text.left(2).contains(u'i') && !text.left(2).contains(u'v'))
        return std::nullopt;
    const QRegularExpressionMatch match = roman.match(text.left(12).toString());
    if (!match.hasMatch() || text.startsWith(u"i.e"))
        return std::nullopt;
    const Label label{Label::Script::Digits, static_cast<int>(numerals.indexOf(match.captured(1)))};
    return ListMarker{Family::Roman, false, u'i', label, static_cast<int>(match.capturedLength())};
}

/// The length of a leading bullet, checkbox or star, and whether it marks the right option.
std::pair<qsizetype, bool> signAt(QStringView text)
{
    static const QRegularExpression box(R"(\A(?:\[([ xX*✓]?)\]|\(([ *✓]|  |[xX](?=\) ))\)))");
    if (text.isEmpty())
        return {0, false};
    if (text[0] == u'[' || text[0] == u'(') {
        const QRegularExpressionMatch match = box.match(text.left(6).toString());
        return {match.hasMatch() ? match.capturedLength() : 0,
                !isBlank(match.captured(1) + match.captured(2))};
    }
    if (isTick(text[0]) || QStringView(u"*＊+=●◉★→").contains(text[0]))
        return {text.mid(1).startsWith(u'\xFE0F') ? 2 : 1, true};
    return {QStringView(u"-–—•·○◯◦☐□▪■~").contains(text[0]) ? 1 : 0, false};
}

bool isBracketOpen(QStringView before)
{
    return before.lastIndexOf(u'(') > before.lastIndexOf(u')');
}

/// Splits `a) red  b) green`, and separates a question from options on the same line.
class LineSplitter {
public:
    LineSplitter(const Line& line, const ListMarker& next, bool afterSplit)
        : m_line(line), m_next(next), m_afterSplit(afterSplit)
    {
    }

    [[nodiscard]] QList<qsizetype> cuts() const
    {
        const ListMarker& own = m_line.marker;
        QList<qsizetype> found;
        if (own.family == Family::Letter || own.family == Family::Number)
            found = chain(own, own.length, own.place() == 0 || m_afterSplit);
        if (!found.isEmpty() || own.family == Family::Letter)
            return found;
        for (qsizetype at = qMax(own.length, 1); at < m_line.text.size(); ++at) {
            const ListMarker first = markerAt(at);
            const bool opens =
                first.family == Family::Letter || (first.family == Family::Number && first.style != u'.');
            if (!opens || first.place() != 0 || (m_next.family == first.family && m_next.place() == 0))
                continue;
            found = chain(first, at + first.length, true);
            const bool continuesBelow =
                m_next.family == first.family && m_next.style == first.style && m_next.place() == 1;
            if (!found.isEmpty() || (continuesBelow && first.family == Family::Letter))
                found.prepend(at);
            break;
        }
        return found;
    }

private:
    [[nodiscard]] ListMarker markerAt(qsizetype at) const
    {
        const QStringView text = m_line.text;
        const QChar before = text[at - 1];
        const bool bracketed =
            text[at] == u'(' && text.mid(at + 2).startsWith(u')') && text[at + 1].isUpper();
        const bool apart = before.isSpace() || bracketed ||
                           (before.unicode() >= 0x2E80 && text[at].unicode() != before.unicode() &&
                            (text[at].unicode() < 0x2E80 || text[at].unicode() >= 0xFF00));
        // Most words are not labels, and three letters in a row show that quickly.
        if (!apart || text[at].isSpace() ||
            (at + 2 < text.size() && text[at].isLetter() && text[at + 1].isLetter() &&
             text[at + 2].isLetter()))
            return {};
        const ListMarker marker = markerOf(text.sliced(at));
        const bool labelled = marker.family != Family::None && marker.family != Family::Bullet &&
                              marker.style != u' ' &&
                              (text[at].isLetterOrNumber() || !text[at + 1].isSpace());
        return labelled && at + marker.length < text.size() && !isBracketOpen(text.first(at).right(200))
                   ? marker
                   : ListMarker();
    }

    /// The positions of the labels after `last`. One space is enough of a gap only if `allowNarrowGap`.
    [[nodiscard]] QList<qsizetype> chain(ListMarker last, qsizetype from, bool allowNarrowGap) const
    {
        QList<qsizetype> found;
        bool allWide = true;
        for (qsizetype at = from + 1; at < m_line.text.size(); ++at) {
            const ListMarker marker = markerAt(at);
            if (marker.family != last.family || marker.style != last.style || marker.place() <= last.place())
                continue;
            const QStringView gap = QStringView(m_line.text).sliced(at - 2, 2);
            const bool wide = gap[1] != u' ' || gap[0].isSpace();
            const bool isOnNextLine = m_next.family == marker.family && m_next.place() == marker.place();
            const bool fillsGap = m_next.family == marker.family && m_next.place() == marker.place() + 1;
            if (isOnNextLine || marker.place() > last.place() + (wide ? 4 : 1) ||
                !(wide || allowNarrowGap || fillsGap))
                continue;
            allWide = allWide && wide;
            found.append(at);
            last = marker;
            at += marker.length;
        }
        // “1. In 2. place” is a sentence.
        return last.family == Family::Number && last.style == u'.' && !allWide && found.size() < 2
                   ? QList<qsizetype>()
                   : found;
    }

    const Line& m_line;
    const ListMarker& m_next;
    bool m_afterSplit;
};

/// The position of an answer on the same line as the last option, or -1.
qsizetype answerInside(const Line& line)
{
    static const QRegularExpression candidate(R"((?<=\s)(?=(?:\S+ )?\S+ ?[:：] ?\S{1,4}\z))");
    for (auto matches = candidate.globalMatch(line.text.right(60)); matches.hasNext();) {
        const qsizetype at = qMax(qsizetype{0}, line.text.size() - 60) + matches.next().capturedStart();
        if (at > line.marker.length && fieldOf(QStringView(line.text).sliced(at)).kind == Field::Kind::Answer)
            return at;
    }
    return -1;
}

} // namespace

Line Line::part(qsizetype from, qsizetype length) const
{
    const QStringView wanted = QStringView(text).mid(from, length).trimmed();
    const qsizetype start = wanted.isEmpty() ? 0 : wanted.data() - text.data();
    return {wanted.toString(), number, afterGap && from == 0, lostFormula,
            emphasis.mid(start, wanted.size())};
}

QString Page::text() const
{
    QString all;
    for (const Line& line : lines)
        all += (line.afterGap ? "\n" : "") + line.text + u'\n';
    return all;
}

Page pageOf(QStringView text)
{
    Page page;
    const QStringView start = opening(text);
    const qsizetype keys = start.count(u"\nANSWER:");
    page.strict =
        keys > 0 && 2 * keys >= start.count(u"\nA.") + start.count(u"\nA)") && start.contains(u"\nB");
    bool gap = false;
    for (Lines lines(text); lines.next();) {
        const QStringView content = lines.line().trimmed();
        if (isBlank(content) || (!page.strict && isRule(content))) {
            gap = true;
            continue;
        }
        Line line{content.toString(), lines.number(), std::exchange(gap, false)};
        line.indent = static_cast<int>(qMin(content.data() - lines.line().data(), std::ptrdiff_t{40}));
        if (!page.strict)
            takeMarkdown(line);
        page.lines.append(std::move(line));
    }
    return page;
}

ListMarker markerOf(QStringView text)
{
    const auto skipSpace = [&](qsizetype at) {
        while (at < text.size() && (text[at].isSpace() || text[at].category() == QChar::Other_Format))
            ++at;
        return at;
    };
    qsizetype at = skipSpace(0);
    bool starred = false;
    bool spaced = false;
    const qsizetype start = at;
    for (int signs = 0; signs < 2; ++signs) {
        const auto [length, star] = signAt(text.sliced(at));
        if (length == 0 || (signs > 0 && text[at] != u'[' && !star))
            break;
        starred = starred || star;
        const qsizetype end = at + length;
        at = skipSpace(end);
        spaced = at > end || (at < text.size() && !text[at].isDigit());
    }
    std::optional<ListMarker> marker = romanMarker(text.sliced(at));
    if (const auto prefix = marker ? std::nullopt : prefixOf(text.sliced(at))) {
        marker = {prefix->label.isNumber() ? Family::Number : Family::Letter, false, prefix->style,
                  prefix->label, static_cast<int>(prefix->length)};
    }
    if (!marker)
        return at > start && spaced ? ListMarker{Family::Bullet, starred, u'•', {}, static_cast<int>(at)}
                                    : ListMarker();
    marker->starred = starred;
    marker->length += static_cast<int>(at);
    return *marker;
}

void findMarkers(Page& page)
{
    for (Line& line : page.lines)
        line.marker = markerOf(line.text);
    if (page.strict)
        return;
    QList<Line> lines;
    lines.reserve(page.lines.size());
    bool afterSplit = false;
    for (qsizetype at = 0; at < page.lines.size(); ++at) {
        Line& line = page.lines[at];
        const ListMarker next = at + 1 < page.lines.size() ? page.lines[at + 1].marker : ListMarker();
        const bool mayHoldOptions = line.text.size() < 3000 && fieldOf(line.text).kind == Field::Kind::None;
        QList<qsizetype> cuts =
            mayHoldOptions ? LineSplitter(line, next, afterSplit).cuts() : QList<qsizetype>();
        afterSplit = !cuts.isEmpty();
        const bool endsOptions = afterSplit || line.marker.family == Family::Letter;
        if (const qsizetype answer =
                endsOptions && line.text.right(8).contains(u':') ? answerInside(line) : -1;
            answer > cuts.value(cuts.size() - 1))
            cuts.append(answer);
        if (cuts.isEmpty()) {
            lines.append(std::move(line));
            continue;
        }
        cuts.prepend(0);
        for (qsizetype cut = 0; cut < cuts.size(); ++cut) {
            Line& piece =
                lines.emplace_back(line.part(cuts[cut], cuts.value(cut + 1, line.text.size()) - cuts[cut]));
            piece.marker = markerOf(piece.text);
            piece.pictures = cut == 0 ? line.pictures : QList<PictureLink>();
            piece.key = cut == 0 ? line.key : QString();
        }
    }
    page.lines = std::move(lines);
}

} // namespace fairground
