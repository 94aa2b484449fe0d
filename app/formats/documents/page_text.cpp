#ifdef FAIRGROUND_READS_PDF
#include "formats/documents/page_text.h"

#include "core/text.h"
#include "formats/text/labels.h"

#include <QRegularExpression>
#include <QTransform>

#include <span>

namespace fairground {
namespace {

/// To the width of A3, unless the page is a long scroll.
double shrinkOf(const QSizeF& page)
{
    const auto [shorter, longer] = std::minmax({page.width(), page.height()});
    return 1 / std::max({1.0, shorter / 842, longer / 8000});
}

QRectF hullOf(const QList<QRectF>& runs)
{
    return std::accumulate(runs.begin(), runs.end(), QRectF(), std::bit_or());
}

/// The runs that follow one another at one height.
QList<QList<QRectF>> rowsOfRuns(const QList<QRectF>& runs)
{
    QList<QList<QRectF>> rows;
    QRectF row;
    for (const QRectF& run : runs) {
        const double shared = qMin(run.bottom(), row.bottom()) - qMax(run.top(), row.top());
        const bool goesOn = run.left() > row.right() - 3 ? shared > -2 : 2 * shared > run.height();
        if (rows.isEmpty() || !goesOn) {
            rows.emplace_back();
            row = {};
        }
        rows.last().append(run);
        row |= run;
    }
    return rows;
}

double widthOf(const QList<QRectF>& runs)
{
    return std::transform_reduce(runs.begin(), runs.end(), 0.0, std::plus(), std::mem_fn(&QRectF::width));
}

/// Whether the runs are about as wide as that many letters.
bool couldShow(const QList<QRectF>& runs, const QString& text)
{
    const double square = widthOf(runs) / qMax(4.0, hullOf(runs).height());
    const auto letters = static_cast<double>(text.size() - text.count(u' '));
    return square > 0.15 * (letters - 2) && square < 1.3 * static_cast<double>(text.size() + 1);
}

/// The text layer may start a line at a power or an index, or after it, although the row goes on.
bool continuesRow(const PageText::Span& line, const PageText::Span& next)
{
    const QRectF before = line.box();
    const QRectF after = next.box();
    const double gap = after.left() - before.right();
    return next.start == line.start + line.text.size() + 2 && gap >= -2 && gap <= 7 &&
           after.top() < before.bottom() && after.bottom() > before.top() && !prefixOf(next.text);
}

} // namespace

QRectF PageText::Span::box() const
{
    return hullOf(runs);
}

PageText::PageText(QPdfDocument& pdf, int page)
    : m_pdf(pdf), m_page(page), m_shrink(shrinkOf(pdf.pagePointSize(page)))
{
    const QPdfSelection all = pdf.getAllText(page);
    qsizetype start = 0;
    for (const QString& text : all.text().split(lineEnd)) {
        if (!text.isEmpty())
            m_lines.append({start, text});
        start += text.size() + 2;
    }
    m_runs = runsIn(all);
    if (!m_lines.isEmpty())
        shareOut(m_runs, 0, m_lines.size());
    for (Span line : std::exchange(m_lines, {})) {
        while (const std::optional<Span> row = firstRowOf(line)) {
            add(*row);
            line = {line.start + row->text.size(), line.text.mid(row->text.size()),
                    line.runs.mid(row->runs.size())};
        }
        add(line);
    }
}

void PageText::add(const Span& line)
{
    if (!m_lines.isEmpty() && continuesRow(m_lines.last(), line)) {
        m_lines.last().text += lineEnd + line.text;
        m_lines.last().runs += line.runs;
    } else if (!isBlank(line.text)) {
        m_lines.append(line);
    }
}

/// The text layer may have only a space where a row ends. The search for it starts where the widths suggest.
std::optional<PageText::Span> PageText::firstRowOf(const Span& line) const
{
    const QList<QList<QRectF>> rows = rowsOfRuns(line.runs);
    const QRectF first = hullOf(rows.value(0));
    const QRectF second = hullOf(rows.value(1));
    if (qMin(first.height(), second.height()) < 4 || second.top() < first.bottom() - 1 ||
        second.left() > first.right())
        return std::nullopt;
    static const QRegularExpression space(R"((?<=\S) +(?=\S))");
    QList<std::pair<qsizetype, qsizetype>> spaces;
    for (const QRegularExpressionMatch& match : space.globalMatch(line.text))
        spaces.append({match.capturedStart(), match.capturedEnd()});
    auto guess = static_cast<qsizetype>(std::round(static_cast<double>(spaces.size() + 1) * widthOf(rows[0]) /
                                                   qMax(1.0, widthOf(line.runs)))) -
                 1;
    for (qsizetype low = 0, high = spaces.size() - 1; low <= high;) {
        guess = std::clamp(guess, low, high);
        const QRectF head = boxOf(line.start, spaces[guess].first);
        if (head.bottom() > second.center().y())
            high = guess - 1;
        else if (head.right() < first.right() - first.height() / 2)
            low = guess + 1;
        else
            return Span{line.start, line.text.first(spaces[guess].second), rows[0]};
    }
    return std::nullopt;
}

/// Qt does not say which text a run holds. Where the rows are not plainly the lines, each half is asked for.
void PageText::shareOut(const QList<QRectF>& runs, qsizetype first, qsizetype count)
{
    const QList<QList<QRectF>> rows = count == 1 ? QList<QList<QRectF>>{runs} : rowsOfRuns(runs);
    const auto lines = m_lines.begin() + first;
    if (count == 1 || std::ranges::equal(rows, std::span(lines, lines + count), couldShow, {}, &Span::text)) {
        for (qsizetype at = 0; at < count; ++at)
            lines[at].runs = rows[at];
        return;
    }
    for (const auto& [from, size] :
         {std::pair(qsizetype{0}, count / 2), std::pair(count / 2, count - count / 2)}) {
        const Span& last = lines[from + size - 1];
        shareOut(runsOf(lines[from].start, last.start + last.text.size() - lines[from].start), first + from,
                 size);
    }
}

QList<QRectF> PageText::runsIn(const QPdfSelection& selection) const
{
    QList<QRectF> runs;
    for (const QPolygonF& bounds : selection.bounds())
        runs.append(QTransform::fromScale(m_shrink, m_shrink).mapRect(bounds.boundingRect()));
    return runs;
}

QList<QRectF> PageText::runsOf(qsizetype start, qsizetype length) const
{
    return runsIn(m_pdf.getSelectionAtIndex(m_page, static_cast<int>(start), static_cast<int>(length)));
}

PageText::Span PageText::spanAt(qsizetype start, const QString& text) const
{
    return {start, text, runsOf(start, text.size())};
}

QRectF PageText::boxOf(qsizetype start, qsizetype length) const
{
    return hullOf(runsOf(start, length));
}

} // namespace fairground
#endif
