#include "formats/documents/pdf_layout.h"

#include "formats/emphasis.h"

#include <QRegularExpression>

namespace fairground {
namespace {

template <typename Value>
Value medianOf(QList<Value> values)
{
    std::ranges::sort(values);
    return values.value(values.size() / 2);
}

/// A header or a footer has one of these on every page: its text, or that with a number that counts the
/// pages.
QStringList marginKeysOf(const PdfLine& placed, qsizetype page)
{
    static const QRegularExpression digits(R"(\d{1,5})");
    const QString text = placed.line.text + u'@' + QString::number(qRound(placed.box.center().y() / 6));
    QStringList keys{text};
    for (const QRegularExpressionMatch& match : digits.globalMatch(placed.line.text.left(200)))
        keys.append(QString(text).replace(match.capturedStart(), match.capturedLength(),
                                          u'#' + QString::number(match.captured().toInt() - page)));
    return placed.inMargin ? keys : QStringList();
}

/// An option must stand out from those around it too, as they may all be in larger letters.
Line withBoldMarked(const QList<PdfLine>& page, qsizetype at, double usualStroke, char mark)
{
    const bool isOption = page[at].holdsOptions;
    double thinnest = 0;
    for (const PdfLine& near : page.mid(qMax(qsizetype{0}, at - 3), 7)) {
        for (const PdfPiece& piece : isOption&& near.holdsOptions ? near.pieces : QList<PdfPiece>())
            thinnest =
                piece.stroke > 0 && (thinnest == 0 || piece.stroke < thinnest) ? piece.stroke : thinnest;
    }
    Line line = page[at].line;
    StyledText styled{line.text, line.emphasis};
    for (const PdfPiece& piece : page[at].pieces) {
        if (usualStroke > 0 && piece.stroke > 1.35 * qMax(usualStroke, thinnest))
            styled.add(mark, piece.start, piece.length);
    }
    line.emphasis = styled.emphasis;
    return line;
}

/// Whether the second line is where it is only because its first word did not fit before `edge`.
bool wrapsAt(double edge, const PdfLine& above, const PdfLine& below)
{
    const QString text = above.line.text.trimmed();
    const QString next = below.line.text.trimmed();
    if (text.isEmpty() || next.isEmpty() || isCode(text) || above.box.right() > edge + 2 ||
        below.box.left() > above.box.right())
        return false;
    const bool spaced = next[0].unicode() < 0x2E80 || next[0].script() == QChar::Script_Hangul;
    const qsizetype word = spaced ? next.section(u' ', 0, 0).size() : 1;
    const double needed =
        below.box.width() * static_cast<double>(word + 2) / static_cast<double>(next.size());
    const ListMarker marker = markerOf(next);

    // Korean breaks a line inside a word, and most sentences end in what is also its third label.
    const bool ending = next.startsWith(u"다.") && text.back().script() == QChar::Script_Hangul;
    const bool opens =
        (marker.length > 0 && !next.mid(marker.length).startsWith(u',') && !ending) || numberingOf(next) ||
        fieldOf(next).kind != Field::Kind::None ||
        (next.size() > 2 && !next[0].isLetterOrNumber() && QStringView(u"?#@").contains(next[0])) ||
        (next.size() > 2 && next[0].isUpper() && next[1] == u'.');
    const bool ended = QStringView(u"?:？：").contains(text.back()) && !next[0].isLower() &&
                       text.section(u' ', -1).size() != 2;
    return above.box.right() + needed > edge && !opens && !ended;
}

void joinTo(Line& paragraph, const Line& line)
{
    const Line rest = line.part(0);
    const QChar last = paragraph.text.back();
    if (!last.isSpace() && (last.unicode() < 0x2E80 || last.script() == QChar::Script_Hangul))
        paragraph.write(u" ", paragraph.emphasis.isEmpty() ? '\0' : paragraph.emphasis.back());
    paragraph.write({}, 0);
    paragraph.text += rest.text;
    paragraph.emphasis += rest.emphasis;
    paragraph.losses |= line.losses;
}

qsizetype filledIn(const QList<PdfCell>& row)
{
    return std::ranges::count_if(row, [](const PdfCell& cell) { return !cell.lines.isEmpty(); });
}

/// A row with one text, below a whole question.
bool isHeadingBelow(const QList<PdfCell>& above, const QList<PdfCell>& row)
{
    const QString text = above[0].lines.value(above[0].lines.size() - 1).line.text.trimmed();
    return filledIn(row) == 1 && !row[0].lines.isEmpty() && (text.endsWith(u'?') || text.endsWith(u':'));
}

/// The rows of a page, with the numbers of the lines that they are from. `before` lines are on earlier pages.
QList<QList<PdfCell>> numberedRowsOf(const PdfPageText& page, qsizetype before)
{
    QList<QList<PdfCell>> rows = page.rows;
    for (QList<PdfCell>& row : rows) {
        for (PdfCell& cell : row) {
            for (PdfLine& part : cell.lines) {
                const auto holds = [&](const PdfLine& one) {
                    return !one.line.text.isEmpty() && one.box.intersects(part.box);
                };
                const qsizetype at = std::ranges::find_if(page.lines, holds) - page.lines.begin();
                part.line.number = static_cast<int>(before + qMin(at + 1, page.lines.size()));
            }
        }
    }
    return rows;
}

/// Positive for the columns that nearly every row fills, apart from the rows at the ends of a page.
QHash<qsizetype, qsizetype> fillOfColumns(const QList<PdfPageText>& pages)
{
    QHash<qsizetype, qsizetype> balance;
    for (const PdfPageText& page : pages) {
        for (const QList<PdfCell>& row : page.rows.mid(1, page.rows.size() - 2)) {
            for (qsizetype at = 0; at < row.size() && filledIn(row) > 2; ++at)
                balance[at] += row[at].lines.isEmpty() ? -8 : 1;
        }
    }
    return balance;
}

/// A page may repeat the header, and may start with the rest of the last row. One of the two parts then lacks
/// a cell that nearly every row has.
QList<QList<PdfCell>> wholeRowsOf(const QList<PdfPageText>& pages)
{
    const QHash<qsizetype, qsizetype> balance = fillOfColumns(pages);
    QList<QList<PdfCell>> rows;
    const auto textOf = [](const PdfCell& cell) { return cell.lines.value(0).line.text; };
    const auto lacksCell = [&](const QList<PdfCell>& row) {
        return std::ranges::any_of(row, [&](const PdfCell& cell) {
            return cell.lines.isEmpty() && balance.value(&cell - row.constData()) > 0;
        });
    };
    qsizetype before = 0;
    for (const PdfPageText& page : pages) {
        bool first = true;
        for (const QList<PdfCell>& row :
             numberedRowsOf(page, std::exchange(before, before + page.lines.size()))) {
            if (!rows.isEmpty() && std::ranges::equal(rows.first(), row, {}, textOf, textOf))
                continue;
            const bool goesOn =
                std::exchange(first, false) && rows.size() > 1 && rows.last().size() == row.size() &&
                (lacksCell(row) || lacksCell(rows.last())) && !isHeadingBelow(rows.last(), row);
            for (qsizetype at = 0; goesOn && at < row.size(); ++at)
                rows.last()[at].lines += row[at].lines;
            if (!goesOn)
                rows.append(row);
        }
    }
    return rows;
}

/// What all the pages of a file share.
class PdfLayout {
public:
    PdfLayout(const QList<PdfPageText>& pages, ImportBuilder& builder)
        : m_pages(pages), m_builder(builder), m_document(builder, Origin::Unit::Line)
    {
        QList<double> pitches;
        QList<double> strokes;
        qsizetype highlights = 0;
        for (const PdfPageText& text : pages) {
            const QList<PdfLine>& page = text.lines;
            ++m_headers[page.value(0).line.text];
            for (qsizetype at = 0; at < page.size(); ++at) {
                for (const QString& key : marginKeysOf(page[at], &text - pages.constData()))
                    ++m_repeats[key];
                for (const PictureLink& picture : page[at].line.pictures)
                    ++m_pictures[picture.address];
                m_inBody[page[at].line.text] += page[at].inMargin ? 0 : 1;
                highlights += (page[at].line.look() & Highlighted) != 0 ? 1 : 0;
                pitches.append(page[at].box.center().y() - page.value(at - 1).box.center().y());
                for (const PdfPiece& piece : page[at].pieces)
                    strokes.append(piece.stroke);
            }
        }
        m_pitch = medianOf(pitches);
        strokes.removeAll(0.0);
        m_stroke = medianOf(strokes);
        m_bold = highlights > 4 ? Bold : Highlighted;
        findEdges();
    }

    TextDocument read()
    {
        const QList<QList<DocumentCell>> table = tableOfQuestions();
        for (qsizetype number = 0; number < m_pages.size(); ++number)
            readPage(number, !table.isEmpty());
        finishParagraph({});
        if (!table.isEmpty())
            m_document.addTable(table);
        return m_document.finish();
    }

private:
    /// How far to the right the lines may run, on the whole page and in a left column. Several must reach it.
    void findEdges()
    {
        const double width = m_pages.value(0).width;
        QList<double> whole;
        QList<double> left;
        qsizetype onRight = 0;
        double start = width;
        for (const PdfPageText& page : m_pages.mid(0, 50)) {
            for (const PdfLine& one : page.lines) {
                if (one.line.text.isEmpty() || one.inMargin)
                    continue;
                whole.append(one.box.right());
                left.append(one.box.right() < width / 2 ? one.box.right() : 0);
                onRight += one.box.left() > width / 2 ? 1 : 0;
                start = qMin(start, one.box.left());
                m_bottom = qMax(m_bottom, one.box.bottom());
            }
        }
        const auto edgeOf = [](QList<double> rights, double least) {
            std::ranges::sort(rights, std::greater());
            const double edge = rights.value(rights.size() / 100);
            return edge > least && rights.value(1 + rights.size() / 100) > edge - 45 ? edge : 1e6;
        };
        m_edge = edgeOf(whole, qMin(0.84 * width, width - start - 15));
        m_leftEdge = 4 * onRight > whole.size() ? edgeOf(left, 0.42 * width) : m_edge;
    }

    /// A `narrow` cell holds one text, however it is broken.
    [[nodiscard]] DocumentCell cellOf(const PdfCell& cell, bool narrow) const
    {
        DocumentCell joined;
        for (qsizetype at = 0; at < cell.lines.size(); ++at) {
            const Line line = withBoldMarked(cell.lines, at, m_stroke, m_bold);
            if (at > 0 && wrapsAt(narrow ? cell.lines[at - 1].box.right()
                                         : qMax(cell.box.right() - 8, cell.lines[at - 1].box.right()),
                                  cell.lines[at - 1], cell.lines[at]))
                joinTo(joined.lines.last(), line);
            else
                joined.lines.append(line);
        }
        return joined;
    }

    /// The rows of all the pages, if they hold most of the text. A smaller table is a question's picture.
    [[nodiscard]] QList<QList<DocumentCell>> tableOfQuestions() const
    {
        qsizetype balance = 0;
        for (const PdfPageText& page : m_pages) {
            for (const PdfLine& one : page.lines)
                balance += one.inTable ? one.line.text.size() : -one.line.text.size();
        }
        QList<QList<DocumentCell>> rows;
        for (const QList<PdfCell>& cells : balance > 0 ? wholeRowsOf(m_pages) : QList<QList<PdfCell>>()) {
            rows.emplace_back();
            for (const PdfCell& cell : cells)
                rows.last().append(cellOf(cell, cells.size() > 4));
        }
        return rows.size() > 2 ? rows : decltype(rows)();
    }

    [[nodiscard]] bool isFurniture(const PdfLine& placed, qsizetype page) const
    {
        const Line& line = placed.line;
        const bool labelled = markerOf(line.text).family == ListMarker::Family::Letter ||
                              line.field().kind == Field::Kind::Answer;
        // A slide's logo or decoration. A few questions may share a larger picture.
        if (placed.atEdge && m_pictures.value(line.pictures[0].address) > (placed.box.height() < 60 ? 2 : 5))
            return true;
        const auto isUsual = [&](const QString& key) {
            return m_repeats.value(key) >= qMax(qsizetype{2}, m_pages.size() / 2);
        };
        const bool recurs = std::ranges::any_of(marginKeysOf(placed, page), isUsual) && !labelled &&
                            m_inBody.value(line.text) < 2 &&
                            (!line.numbering() || m_headers.value(line.text) == m_pages.size());
        return placed.inMargin && (recurs || line.text.trimmed() == QString::number(page + 1));
    }

    void readPage(qsizetype number, bool withoutTables)
    {
        //: A place in an imported file
        m_document.startPart(DocumentBuilder::tr("page %L1").arg(number + 1));
        const QList<PdfLine>& page = m_pages[number].lines;
        for (qsizetype at = 0; at < page.size(); ++at) {
            Line line = withBoldMarked(page, at, m_stroke, m_bold);
            line.number = m_document.startParagraph().number;
            if (withoutTables && page[at].inTable)
                continue;
            line.afterGap =
                at > 0 && page[at].box.center().y() - page[at - 1].box.center().y() > 1.5 * m_pitch;
            if (isFurniture(page[at], number)) {
                m_builder.setAside(m_document.here(), line.content(), Leftover::Kind::Note);
                continue;
            }
            const PdfLine above = std::exchange(m_above, page[at]);
            // A paragraph goes on to the next page only from a full one, which a slide seldom is.
            const bool afterBreak = at == 0 && above.box.bottom() < m_bottom - 4 * m_pitch;
            if (!line.afterGap && !afterBreak &&
                wrapsAt(above.box.right() > m_leftEdge + 2 ? m_edge : m_leftEdge, above, page[at]))
                joinTo(m_paragraph, line);
            else
                finishParagraph(line);
        }
    }

    void finishParagraph(const Line& next)
    {
        if (const Line done = std::exchange(m_paragraph, next); done.number > 0)
            m_document.addLines({done});
    }

    const QList<PdfPageText>& m_pages;
    ImportBuilder& m_builder;
    DocumentBuilder m_document;
    QHash<QString, int> m_repeats;
    QHash<QString, int> m_headers;
    QHash<QString, int> m_inBody;
    QHash<QString, int> m_pictures;
    double m_pitch = 0;
    double m_stroke = 0;
    char m_bold = Highlighted; ///< Bold is too rough to show, so it only marks the key, unless highlights do.
    double m_edge = 0;
    double m_leftEdge = 0;
    double m_bottom = 0; ///< Of the text on the fullest page.
    Line m_paragraph;    ///< It is added when the next one starts.
    PdfLine m_above;
};

} // namespace

TextDocument joinPdfPages(const QList<PdfPageText>& pages, ImportBuilder& builder)
{
    return PdfLayout(pages, builder).read();
}

} // namespace fairground
