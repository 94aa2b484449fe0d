#include "formats/export/workbook.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace fairground {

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

} // namespace fairground
