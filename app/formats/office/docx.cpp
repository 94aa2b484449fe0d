#include "formats/office/office.h"

#include "core/size_limits.h"
#include "formats/markup/formulas.h"
#include "formats/office/word_styles.h"

namespace fairground {
namespace {

/// The Symbol font has Greek letters and maths symbols at the codes of other characters.
QChar inSymbolFont(QChar code)
{
    static constexpr QStringView places = u"abgdezhqiklmnxprstufcywGDQLPSFYW£³´¸±¹»®¥Ö°";
    static constexpr QStringView signs = u"αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΠΣΦΨΩ≤≥×÷±≠≈→∞√°";
    const QChar low(code.unicode() >> 8 == 0xF0 ? code.unicode() & 0xFF : code.unicode());
    const qsizetype at = places.indexOf(low);
    if (at >= 0)
        return signs[at];
    return low.unicode() < u'A' || low.unicode() > 0xFF ? low : QChar(QChar::ReplacementCharacter);
}

QChar symbolOf(const Node& symbol)
{
    const QChar code(symbol.attribute(u"char").toUShort(nullptr, 16) & 0xFF);
    if (symbol.attribute(u"font").startsWith("Wingdings"))
        return QStringView(u"üþ").contains(code) ? u'✓' : u'•';
    return inSymbolFont(code);
}

/// What a run's text looks like on the page.
QString displayedText(QString text, const Node& properties, char emphasis)
{
    const auto isOn = [&](QStringView name) {
        const QString value = properties.child(name).attribute(u"val");
        return properties.child(name).exists() && value != u"0" && value != u"false";
    };
    if (isOn(u"strike") || isOn(u"dstrike"))
        return {};
    // Underlined spaces are a gap to fill.
    if ((emphasis & Underlined) != 0 && isBlank(text) && (text.size() > 2 || text.contains(u'\t')))
        return " _____ ";
    if (properties.child(u"rFonts").attribute(u"ascii") == u"Symbol")
        std::transform(text.begin(), text.end(), text.begin(), inSymbolFont);
    const QString shift = properties.child(u"vertAlign").attribute(u"val");
    if (shift == u"superscript")
        return raised(text);
    return shift == u"subscript" ? lowered(text) : text.replace(u'\n', u' ');
}

class Document {
public:
    Document(const Archive& archive, const QString& part, ImportBuilder& builder)
        : m_builder(builder), m_relations(relationsOf(archive, part)),
          m_styles(archive.read(m_relations.value("styles")), archive.read(m_relations.value("numbering")))
    {
        m_result.page.unit = Origin::Unit::Paragraph;
    }

    WordDocument read(const QByteArray& bytes, const QString& part)
    {
        XmlReader reader(bytes);
        while (m_builder.reportProgress(reader.position(), 2 * bytes.size()) && reader.next()) {
            if (reader.name() == u"p")
                addLines(linesOf(reader.take()));
            else if (reader.name() == u"tbl")
                addTable(reader.take());
        }
        checkPart(reader, part, m_builder);
        return std::move(m_result);
    }

private:
    void addLines(const QList<Line>& lines)
    {
        for (Line line : lines) {
            const bool blank = line.text.isEmpty() && line.pictures.isEmpty();
            line.afterGap = std::exchange(m_afterGap, blank);
            if (!blank)
                m_result.page.lines.append(std::move(line));
        }
    }

    void addTable(const Node& source)
    {
        Table table;
        const qsizetype firstLine = m_result.page.lines.size();
        int number = 0;
        for (const Node* sourceRow : source.findAll(u"tr")) {
            Row row{++number};
            QList<QList<Line>> cells;
            int column = 0;
            for (const Node* cell : sourceRow->findAll(u"tc")) {
                cells.append(fill(row, column, *cell));
                column += qBound(1, cell->child(u"tcPr").child(u"gridSpan").attribute(u"val").toInt(),
                                 limits::columns);
                column = qMin(column, limits::columns);
            }
            addLines(joined(cells));
            table.append(row, m_builder);
        }
        m_result.tables.append(table);
        m_result.tableLines.append({firstLine, m_result.page.lines.size() - firstLine});
    }

    QList<Line> fill(Row& row, int column, const Node& cell)
    {
        QList<Line> lines;
        QStringList texts;
        char emphasis = 0;
        for (const Node* paragraph : cell.findAll(u"p"))
            lines += linesOf(*paragraph);
        lines.removeIf([](const Line& line) { return line.text.isEmpty() && line.pictures.isEmpty(); });
        for (const Line& line : std::as_const(lines)) {
            texts.append(line.text);
            emphasis = line.emphasis.isEmpty() ? emphasis : line.emphasis.back();
            for (const PictureLink& picture : line.pictures)
                row.pictures.append({column, picture});
        }
        row.put(column, texts.join(u'\n'),
                static_cast<quint32>(m_styles.paragraphEmphasis(cell.child(u"tcPr")) | emphasis));
        return lines;
    }

    /// Joins single-line cells into one line with tabs, so that a label stays with its option.
    static QList<Line> joined(const QList<QList<Line>>& cells)
    {
        const bool simple =
            std::ranges::all_of(cells, [](const QList<Line>& cell) { return cell.size() <= 1; });
        QList<Line> lines;
        for (const QList<Line>& cell : cells) {
            const bool afterLabel =
                !lines.isEmpty() && lines.last().text.size() <= 4 && labelInKey(lines.last().text);
            if (cell.isEmpty() || lines.isEmpty() || !(simple || afterLabel)) {
                lines += cell;
                continue;
            }
            Line& line = lines.last();
            line.emphasis.append(line.text.size() + 1 - line.emphasis.size(), 0)
                .append(cell.first().emphasis);
            line.text += u'\t' + cell.first().text;
            line.pictures += cell.first().pictures;
            lines += cell.mid(1);
        }
        return lines;
    }

    QList<Line> linesOf(const Node& paragraph)
    {
        const Node& properties = paragraph.child(u"pPr");
        const char emphasis = m_styles.paragraphEmphasis(properties);
        QList<Line> lines{{{}, ++m_paragraphs}};
        gather(paragraph, emphasis, lines);
        const QString label = m_styles.nextLabel(properties);
        if (Line& first = lines.first();
            !label.isEmpty() && !(isBlank(first.text) && first.pictures.isEmpty())) {
            first.text.prepend(label + u' ');
            first.emphasis.prepend(label.size() + 1, m_styles.emphasis(properties.child(u"rPr"), emphasis));
        }
        for (Line& line : lines) {
            Line trimmed = line.part(0);
            trimmed.pictures = line.pictures;
            line = trimmed;
        }
        return lines;
    }

    static void write(QList<Line>& lines, const QString& text, char emphasis)
    {
        Line& line = lines.last();
        const bool besideGap = (line.text.endsWith("_ ") && text.startsWith(u' ')) ||
                               (line.text.endsWith(u' ') && text.startsWith(" _"));
        line.text += QStringView(text).sliced(besideGap ? 1 : 0);
        line.emphasis.append(line.text.size() - line.emphasis.size(), emphasis);
    }

    void gather(const Node& parent, char emphasis, QList<Line>& lines)
    {
        for (const Node& node : parent.children) {
            if (node.name == u"r")
                gatherRun(node, emphasis, lines);
            else if (node.name == u"oMath")
                write(lines, formulaText(node, lines.last().lostFormula),
                      static_cast<char>(m_styles.emphasis(node.find(u"rPr"), emphasis) & ~Italic));
            else if (node.name != u"del" && node.name != u"moveFrom" && node.name != u"pPr" &&
                     node.name != u"Fallback")
                gather(node, emphasis, lines);
        }
    }

    void gatherRun(const Node& run, char inherited, QList<Line>& lines)
    {
        const Node& properties = run.child(u"rPr");
        const char emphasis = m_styles.emphasis(properties, inherited);
        for (const Node& node : run.children) {
            if (node.name == u"t" || node.name == u"tab")
                write(lines, displayedText(node.name == u"t" ? node.allText() : "\t", properties, emphasis),
                      emphasis);
            else if (node.name == u"noBreakHyphen")
                write(lines, "-", emphasis);
            else if (node.name == u"sym")
                write(lines, symbolOf(node), emphasis);
            else if (node.name == u"br" || node.name == u"cr")
                lines.append({{}, m_paragraphs});
            else if (node.name == u"ruby")
                write(lines, node.child(u"rubyBase").allText() + u'(' + node.child(u"rt").allText() + u')',
                      emphasis);
            else
                gatherDrawing(node, lines.last());
        }
    }

    void gatherDrawing(const Node& node, Line& line) const
    {
        // A legacy formula is an embedded object whose only preview is a metafile.
        if (node.name == u"object") {
            line.lostFormula = true;
            line.text += QChar::ReplacementCharacter;
            line.emphasis.append('\0');
            return;
        }
        const QString id = node.find(u"blip").attribute(
            u"embed", node.find(u"imagedata").attribute(u"id", node.find(u"blip").attribute(u"link")));
        if (!id.isEmpty())
            line.pictures.append({m_relations.value(id), node.find(u"docPr").attribute(u"descr")});
    }

    ImportBuilder& m_builder;
    QHash<QString, QString> m_relations;
    WordStyles m_styles;
    WordDocument m_result;
    int m_paragraphs = 0;
    bool m_afterGap = false;
};

} // namespace

WordDocument readDocx(const Archive& archive, ImportBuilder& builder)
{
    const QString part = mainPart(archive);
    const QByteArray bytes = archive.read(part);
    if (bytes.count("</w:p>") > limits::paragraphs) {
        builder.refuse(ImportBuilder::tr("The document has more paragraphs than the limit of %L1.")
                           .arg(limits::paragraphs));
        return {};
    }
    return Document(archive, part, builder).read(bytes, part);
}

} // namespace fairground
