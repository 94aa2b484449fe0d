#include "formats/export/report_writers.h"

#include "core/direction.h"
#include "formats/export/workbook.h"
#include "formats/typeset/formula_texts.h"

#include <QRegularExpression>

namespace fairground {
namespace {

struct Share {
    double value;
};

using Cell = std::variant<QString, double, Share>;
using Row = QList<Cell>;

Cell number(qint64 value)
{
    return static_cast<double>(value);
}

QString plain(const QString& text)
{
    return inWords(text, fetch::waiting);
}

Row figures(Tally tally)
{
    return {tally.answers > 0 ? Cell(Share{tally.share()}) : Cell(), number(tally.right),
            number(tally.answers)};
}

Row figureHeaders()
{
    //: A column's header: the percentage of answers that were right
    return {Report::tr("Share right"), /*: A column's header: how many */ Report::tr("Right answers"),
            /*: A column's header: how many were given */ Report::tr("Answers")};
}

class Book {
public:
    explicit Book(lxw_workbook* book)
        : m_book(book), m_text(addTextFormat(book)), m_header(addHeaderFormat(book)),
          m_number(workbook_add_format(book)), m_share(workbook_add_format(book))
    {
        format_set_num_format(m_share, "0%");
        for (lxw_format* format : {m_number, m_share}) {
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
            // Under the start of its header.
            format_set_align(format,
                             QLocale().textDirection() == Qt::RightToLeft ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
        }
    }

    /// The first row is the header. A chart shows the second column against the first.
    void addSheet(const QString& title, const QList<Row>& rows, const QList<double>& widths, bool charted)
    {
        static const QRegularExpression notInNames(R"([\[\]:*?/\\'])");
        const QByteArray name = withoutDirectionMarks(title).remove(notInNames).left(31).toUtf8();
        lxw_worksheet* sheet = workbook_add_worksheet(m_book, name.constData());
        if (!sheet)
            return;
        const auto columns = static_cast<lxw_col_t>(rows.first().size());
        for (lxw_col_t column = 0; column < columns; ++column)
            worksheet_set_column(sheet, column, column, widths.value(column, 14), nullptr);
        worksheet_freeze_panes(sheet, 1, 0);
        worksheet_set_landscape(sheet);
        worksheet_fit_to_pages(sheet, 1, 0);
        if (QLocale().textDirection() == Qt::RightToLeft)
            worksheet_right_to_left(sheet);
        const auto count = static_cast<lxw_row_t>(rows.size());
        for (lxw_row_t row = 0; row < count; ++row) {
            for (lxw_col_t column = 0; column < columns; ++column)
                write(sheet, row, column, rows[row].value(column));
        }
        if (charted && count > 1)
            addChart(sheet, name, count - 1);
    }

private:
    void write(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const Cell& cell)
    {
        if (const auto* text = std::get_if<QString>(&cell))
            writeText(sheet, row, column, withoutDirectionMarks(*text), row == 0 ? m_header : m_text);
        else if (const auto* share = std::get_if<Share>(&cell))
            worksheet_write_number(sheet, row, column, share->value, m_share);
        else
            worksheet_write_number(sheet, row, column, std::get<double>(cell), m_number);
    }

    void addChart(lxw_worksheet* sheet, const QByteArray& name, lxw_row_t last)
    {
        lxw_chart* chart = workbook_add_chart(m_book, LXW_CHART_BAR);
        lxw_chart_series* series = chart_add_series(chart, nullptr, nullptr);
        chart_series_set_categories(series, name.constData(), 1, 0, last, 0);
        chart_series_set_values(series, name.constData(), 1, 1, last, 1);
        chart_series_set_name_range(series, name.constData(), 0, 1);
        lxw_chart_fill fill{};
        fill.color = 0x076E37;
        chart_series_set_fill(series, &fill);
        chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
        chart_axis_set_reverse(chart->y_axis);
        chart_axis_set_min(chart->x_axis, 0);
        chart_axis_set_max(chart->x_axis, 1);
        chart_axis_set_num_format(chart->x_axis, "0%;;0%");
        lxw_chart_options options{};
        options.x_scale = 1.4;
        options.y_scale = qMax(1.0, last / 8.0);
        worksheet_insert_chart_opt(sheet, last + 2, 0, chart, &options);
    }

    lxw_workbook* m_book;
    lxw_format* m_text;
    lxw_format* m_header;
    lxw_format* m_number;
    lxw_format* m_share;
};

QList<Row> questionRows(const Report& report)
{
    QList<Row> rows{Row{/*: A column's header */ Report::tr("Question")} + figureHeaders() +
                    Row{/*: A column's header */ Report::tr("Topic"),
                        /*: A column's header */ Report::tr("Right answer"),
                        Report::tr("Wrong answers chosen")}};
    for (const Report::Asked& asked : report.questions) {
        rows.append(Row{plain(asked.text)} + figures(asked.tally) +
                    Row{asked.topic, plain(asked.rightAnswer()), plain(dotted(mistakesIn(asked)))});
    }
    for (const QString& text : report.skipped)
        rows.append(
            Row{plain(text), /*: Said of a question that the teacher left out */ Report::tr("Skipped")});
    return rows;
}

QList<Row> teamRows(const Report& report)
{
    QList<Row> rows{Row{/*: A column's header */ Report::tr("Team")} + figureHeaders() +
                    Row{/*: A column's header: first, second and so on */ Report::tr("Place"),
                        /*: A column's header */ Report::tr("Score")}};
    for (const Report::TeamResult& result : report.teams)
        rows.append(Row{result.team.title()} + figures(result.tally) +
                    Row{number(result.place), inUnits(result.score)});
    return rows;
}

QList<Row> topicRows(const Report& report)
{
    QList<Row> rows{Row{Report::tr("Topic")} + figureHeaders()};
    for (const Report::Topic& topic : report.topics)
        rows.append(Row{topic.name} + figures(topic.tally));
    for (const Report::TeamResult& result : report.teams) {
        rows.first().append(result.team.title());
        for (int topic = 0; topic < result.byTopic.size(); ++topic)
            rows[topic + 1].append(figures(result.byTopic[topic]).first());
    }
    return rows;
}

/// A column for each question, with 1 for right, 0 for wrong, and nothing for no answer.
QList<Row> pupilRows(const Report& report)
{
    QList<Row> rows{Row{/*: A column's header */ Report::tr("Pupil")} + figureHeaders() +
                    Row{Report::tr("Team")}};
    std::transform(report.askings.begin(), report.askings.end(), std::back_inserter(rows.first()), plain);
    for (const Report::PupilResult& result : report.pupils) {
        Row& row = rows.emplace_back(Row{result.name} + figures(result.tally) + Row{result.team.title()});
        for (const std::optional<bool>& right : result.marks)
            row.append(right ? number(static_cast<qint64>(*right)) : Cell());
    }
    return rows;
}

} // namespace

std::variant<QByteArray, FileFault> reportAsXlsx(const Report& report)
{
    return makeWorkbook([&](lxw_workbook* workbook) {
        QByteArray title = withoutDirectionMarks(dotted({report.title, report.detail})).toUtf8();
        lxw_doc_properties properties{};
        properties.title = title.data();
        workbook_set_properties(workbook, &properties);
        Book book(workbook);
        //: A part of the report
        book.addSheet(Report::tr("Questions"), questionRows(report), {55, 14, 14, 14, 20, 28, 60}, false);
        //: A part of the report
        book.addSheet(Report::tr("Teams"), teamRows(report), {32}, true);
        //: A part of the report
        book.addSheet(Report::tr("Topics"), topicRows(report), {32}, true);
        if (!report.pupils.isEmpty()) {
            //: A part of the report
            book.addSheet(Report::tr("Pupils"), pupilRows(report),
                          QList<double>{28, 14, 14, 14} + QList<double>(report.askings.size() + 1, 24),
                          false);
        }
    });
}

} // namespace fairground
