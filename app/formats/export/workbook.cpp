#include "formats/export/workbook.h"

#include "core/direction.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace fairground {
namespace {

class Book {
public:
    explicit Book(lxw_workbook* book)
        : m_book(book), m_text(addTextFormat(book)), m_header(addHeaderFormat(book)),
          m_number(workbook_add_format(book)), m_share(workbook_add_format(book)),
          m_fineShare(workbook_add_format(book))
    {
        format_set_num_format(m_share, "0%");
        format_set_num_format(m_fineShare, "0.00##%");
        for (lxw_format* format : {m_number, m_share, m_fineShare}) {
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
            // Align numbers like their header.
            format_set_align(format,
                             QLocale().textDirection() == Qt::RightToLeft ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
        }
    }

    void addSheet(const ResultSheet& table)
    {
        const auto& [title, rows, widths, charted] = table;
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
    void write(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const ResultSheet::Cell& cell)
    {
        if (const auto* text = std::get_if<QString>(&cell))
            writeText(sheet, row, column, withoutDirectionMarks(*text), row == 0 ? m_header : m_text);
        else if (const auto* share = std::get_if<ResultSheet::Share>(&cell))
            worksheet_write_number(sheet, row, column, share->value, share->fine ? m_fineShare : m_share);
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
    lxw_format* m_fineShare;
};

} // namespace

std::variant<QByteArray, FileFault> makeWorkbook(const std::function<void(lxw_workbook*)>& fill)
{
    // The library writes only to files.
    const QTemporaryDir folder;
    QByteArray place = QFile::encodeName(folder.path());
    const QString path = folder.filePath("book.xlsx");
    lxw_workbook_options options{};
    options.tmpdir = place.data();
    lxw_workbook* book = folder.isValid() ? workbook_new_opt(path.toUtf8().constData(), &options) : nullptr;
    if (book)
        fill(book);
    const lxw_error error = book ? workbook_close(book) : LXW_ERROR_CREATING_TMPFILE;
    if (auto read = readWholeFile(path); std::holds_alternative<QByteArray>(read) && error == LXW_NO_ERROR)
        return read;
    return FileFault{QCoreApplication::translate(
        "Columns", "The spreadsheet cannot be made. The folder for temporary files may be full.")};
}

void writeText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const QString& text, lxw_format* format)
{
    static const QRegularExpression escape("_(?=x[[:xdigit:]]{4}_)");
    if (!text.isEmpty())
        worksheet_write_string(sheet, row, column,
                               text.left(32'000).replace(escape, "_x005F_").toUtf8().constData(), format);
}

lxw_format* addTextFormat(lxw_workbook* book)
{
    // The text format also keeps 1/2 and 007 unchanged when the user types them in.
    lxw_format* text = workbook_add_format(book);
    format_set_num_format(text, "@");
    format_set_text_wrap(text);
    format_set_align(text, LXW_ALIGN_VERTICAL_TOP);
    return text;
}

lxw_format* addHeaderFormat(lxw_workbook* book)
{
    lxw_format* header = workbook_add_format(book);
    format_set_bold(header);
    format_set_text_wrap(header);
    format_set_bg_color(header, 0xFFE9A8);
    return header;
}

std::variant<QByteArray, FileFault> tablesAsXlsx(const QString& title, const QList<ResultSheet>& tables)
{
    return makeWorkbook([&](lxw_workbook* workbook) {
        QByteArray name = withoutDirectionMarks(title).toUtf8();
        lxw_doc_properties properties{};
        properties.title = name.data();
        workbook_set_properties(workbook, &properties);
        Book book(workbook);
        for (const ResultSheet& table : tables)
            book.addSheet(table);
    });
}

} // namespace fairground
