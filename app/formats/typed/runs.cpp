#include "formats/typed/runs.h"

#include "formats/typed/fields.h"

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

} // namespace fairground
