#include "formats/typed/options.h"

#include "formats/typed/fields.h"

#include <QRegularExpression>

namespace fairground {
namespace {

using Family = ListMarker::Family;

class RunFinder {
public:
    RunFinder(const QList<Line>& lines, Family family) : m_lines(lines), m_family(family) {}

    [[nodiscard]] QList<Run> all() const
    {
        QList<Run> runs;
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            if (!opens(at))
                continue;
            Run run{{at}};
            for (qsizetype next = following(at); next >= 0; next = following(next))
                run.starts.append(next);
            if (run.starts.size() > 1) {
                at = run.starts.last();
                run.end = at + 1;
                runs.append(run);
            }
        }
        return runs;
    }

private:
    [[nodiscard]] bool isInFamily(qsizetype at) const
    {
        return at < m_lines.size() && m_lines[at].marker.family == m_family;
    }
    [[nodiscard]] int place(qsizetype at) const { return m_lines[at].marker.place(); }
    [[nodiscard]] bool isFirst(qsizetype at) const
    {
        return isInFamily(at) && place(at) == 0 && m_family != Family::Bullet;
    }

    /// Some exams label the options of every second question F, G, H, J.
    [[nodiscard]] bool opens(qsizetype at) const
    {
        if (!isInFamily(at))
            return false;
        return place(at) == 0 ||
               (m_family == Family::Letter && isInFamily(at + 1) && place(at + 1) == place(at) + 1);
    }

    /// The line of the option after that one, or -1.
    [[nodiscard]] qsizetype following(qsizetype last) const
    {
        const qsizetype next = last + 1;
        if (m_family == Family::Bullet)
            return isInFamily(next) && fieldOf(m_lines[next].text).kind == Field::Kind::None ? next : -1;
        // A line with a label that comes just before an A is a question, such as “E. coli is a…”.
        if (isInFamily(next) && place(next) > 0)
            return follows(last, next) && (!isFirst(next + 1) || isLastBeforeNext(last, next)) ? next : -1;
        if (m_family == Family::Letter && place(last) == 7 && next < m_lines.size() &&
            m_lines[next].marker.family == Family::Roman)
            return next;
        constexpr qsizetype maxWrappedLines = 8;
        for (qsizetype at = next; at < qMin(m_lines.size(), next + maxWrappedLines); ++at) {
            if (isInFamily(at))
                return place(at) == place(last) + 1 &&
                               m_lines[at].marker.style == m_lines[last].marker.style && !isFirst(at + 1)
                           ? at
                           : -1;
            if (numberingOf(m_lines[at].text) || fieldOf(m_lines[at].text).kind == Field::Kind::Answer)
                break;
        }
        return -1;
    }

    /// Whether `next` belongs to this list although another starts right below, as in a question that matches
    /// two lists.
    [[nodiscard]] bool isLastBeforeNext(qsizetype last, qsizetype next) const
    {
        const Line& line = m_lines[next];
        const bool otherStyle = m_lines[next + 1].marker.style != line.marker.style ||
                                m_lines[next + 1].text[0].isUpper() != line.text[0].isUpper();
        return m_family == Family::Letter && place(next) == place(last) + 1 && !line.afterGap && otherStyle &&
               line.text[0].isUpper() == m_lines[last].text[0].isUpper() &&
               line.marker.style == m_lines[last].marker.style && !line.text.endsWith(u'?');
    }

    /// Letters may be mistyped, or in two columns. Numbers must be consecutive, since questions are numbered
    /// too.
    [[nodiscard]] bool follows(qsizetype last, qsizetype next) const
    {
        if (m_family == Family::Letter)
            return place(next) <= place(last) + 4;
        return place(next) == place(last) + 1 && m_lines[next].marker.style == m_lines[last].marker.style;
    }

    const QList<Line>& m_lines;
    Family m_family;
};

bool endsAsQuestion(const QString& text)
{
    return !text.isEmpty() && QStringView(u"?？؟:：").contains(text.back());
}

/// Finds blocks of a question followed by unlabelled options, one per line.
QList<Run> bareRuns(const QList<Line>& lines)
{
    QList<Run> runs;
    for (qsizetype start = 0; start < lines.size();) {
        const auto isField = [&](qsizetype at) { return fieldOf(lines[at].text).kind != Field::Kind::None; };
        qsizetype end = start + 1;
        while (end < lines.size() && !isField(start) && !isField(end) && !numberingOf(lines[end].text) &&
               !lines[end].text.contains(u'\t') &&
               (!lines[end].afterGap || (end == start + 1 && endsAsQuestion(lines[start].text))) &&
               (end <= start + 2 || !lines[end].text.endsWith(u'?') || lines[end - 1].text.endsWith(u'?')))
            ++end;
        const qsizetype first =
            start + 1 < end && !endsAsQuestion(lines[start].text) && endsAsQuestion(lines[start + 1].text)
                ? start + 2
                : start + 1;
        if (end - first >= 2 && end - first <= 10) {
            Run& run = runs.emplace_back();
            for (qsizetype at = first; at < end; ++at)
                run.starts.append(at);
            run.end = end;
        }
        start = end;
    }
    return runs;
}

bool isCode(QStringView line)
{
    static const QRegularExpression code(
        R"([{}]\z|[\w\])];\z(?<![a-z]{4};)|\w\(.*\)[:;]?\z|\A[a-z_]\w* ?[-+*]?= |\A(?:if|for|while|def|else)\b.*:\z)");
    return line.size() < 200 && code.match(line.toString()).hasMatch();
}

char emphasisOf(const Line& line)
{
    char emphasis = 0;
    for (const char flag : {Bold, Underlined, Highlighted, Coloured, Italic}) {
        qsizetype all = 0;
        qsizetype with = 0;
        for (qsizetype at = line.marker.length; at < qMin(line.emphasis.size(), line.text.size()); ++at) {
            all += line.text[at].isSpace() ? 0 : 1;
            with += !line.text[at].isSpace() && (line.emphasis[at] & flag) != 0 ? 1 : 0;
        }
        if (4 * with >= 3 * qMax(all, qsizetype{1}))
            emphasis = static_cast<char>(emphasis | flag);
    }
    return emphasis;
}

/// Some teachers mark only the letter.
void markByLabels(QList<TypedOption>& options, const Page& page, const Run& run)
{
    const auto differs = [&](const TypedOption& option) {
        return option.emphasis != options.first().emphasis;
    };
    if (std::any_of(options.cbegin(), options.cend(), differs))
        return;
    for (qsizetype at = 0; at < run.starts.size(); ++at) {
        const Line& opening = page.lines[run.starts[at]];
        const qsizetype letter = opening.text.startsWith(u'(') ? 1 : 0;
        options[at].emphasis =
            opening.marker.length > 0 && letter < opening.emphasis.size() ? opening.emphasis[letter] : '\0';
    }
}

/// Options in two columns come as a, c, b, d.
void sortColumns(QList<TypedOption>& options)
{
    const auto place = [](const TypedOption& option) { return option.label.value_or(Label()).place; };
    QList<TypedOption> sorted = options;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const auto& a, const auto& b) { return place(a) < place(b); });
    for (qsizetype at = 0; at < sorted.size(); ++at) {
        if (place(sorted[at]) != at ||
            sorted[at].label.value_or(Label()).script != sorted[0].label.value_or(Label()).script)
            return;
    }
    options = sorted;
}

} // namespace

Runs findRuns(const Page& page)
{
    Runs best{Family::Letter, RunFinder(page.lines, Family::Letter).all()};
    if (page.strict)
        return best;
    // Numbers and bullets also list statements inside a question, so they must have clearly more runs.
    for (const Family family : {Family::Number, Family::Roman, Family::Bullet}) {
        if (const QList<Run> runs = RunFinder(page.lines, family).all(); runs.size() > 2 * best.runs.size())
            best = {family, runs};
    }
    if (best.family == Family::Letter && !best.runs.isEmpty())
        return best;
    const QList<Run> bare = bareRuns(page.lines);
    return bare.size() > 2 * best.runs.size() ? Runs{Family::None, bare} : best;
}

QList<TypedOption> optionsOf(const Page& page, const Run& run, ListMarker::Family family)
{
    QList<TypedOption> options;
    const bool labelled = family != ListMarker::Family::None && family != ListMarker::Family::Bullet;
    for (qsizetype at = 0; at < run.starts.size(); ++at) {
        const Line& opening = page.lines[run.starts[at]];
        const ListMarker& marker = opening.marker;
        // Among options with no labels, a minus sign is not a bullet.
        const bool hasMarker = family != ListMarker::Family::None ||
                               (marker.family == ListMarker::Family::Bullet && marker.starred);
        TypedOption option{{},
                           labelled ? std::optional(marker.label) : std::nullopt,
                           hasMarker && marker.starred,
                           emphasisOf(opening)};
        append(option.content, opening, hasMarker ? marker.length : 0);
        for (qsizetype more = run.starts[at] + 1; more < run.starts.value(at + 1); ++more)
            append(option.content, page.lines[more]);
        options.append(option);
    }
    markByLabels(options, page, run);
    sortColumns(options);
    return options;
}

void append(Content& content, const Line& line, qsizetype from)
{
    const QStringView text = QStringView(line.text).mid(from);
    if (!content.text.isEmpty() && !text.isEmpty()) {
        const QChar last = content.text.back();
        const bool item = (line.marker.family != ListMarker::Family::None && line.marker.place() < 100) ||
                          text.startsWith(u"II");
        if (isCode(text) || isCode(content.text.right(200).section(u'\n', -1)))
            content.text += u'\n' + QString(line.indent, u' ');
        else if (item || line.afterGap)
            content.text += u'\n';
        else if (last.unicode() < 0x2E80 || last.script() == QChar::Script_Hangul)
            content.text += u' ';
    }
    content.text += text;
    content.pictures += line.pictures;
    content.lostFormula = content.lostFormula || line.lostFormula;
}

} // namespace fairground
