#include "formats/export/job.h"

#include "core/direction.h"
#include "formats/export/workbook.h"
#include "formats/sheets/entries.h"
#include "formats/sheets/row_kinds.h"

#include <QRegularExpression>

namespace fairground {
namespace {

struct Columns {
    Q_DECLARE_TR_FUNCTIONS(Columns)
};

using Cells = QList<QStringList>;

constexpr int kahootQuestion = 120;
constexpr int kahootOption = 75;

/// Whether an import would mistake part of its text for a tag, a label or a right-answer mark.
bool needsPlainType(const Question& question)
{
    QStringList options;
    for (const Option& option : optionsOf(question))
        options.append(option.text.own);
    QStringList bare = options;
    takeLabels(bare);
    static const QRegularExpression signs(R"([<&]|[✓✔✅☑☒)]\z|\A[✓✔✅☑☒])");
    const bool spaced = options.value(1).startsWith("B ") && options.value(2).startsWith("C ");
    return bare != options || spaced ||
           !(options + QStringList{question.text.own, question.explanation.own}).filter(signs).isEmpty();
}

QString nameOf(std::optional<Difficulty> difficulty)
{
    //: The difficulty of a question, in a spreadsheet
    const QStringList names{Columns::tr("Easy"),
                            /*: The difficulty of a question, in a spreadsheet */ Columns::tr("Medium"),
                            /*: The difficulty of a question, in a spreadsheet */ Columns::tr("Hard")};
    return difficulty ? names[static_cast<int>(*difficulty)] : QString();
}

Cells cellsOf(const ExportJob& job)
{
    const QList<Question>& questions = job.questions;
    qsizetype options = questions.isEmpty() ? 4 : 2;
    for (const Question& question : questions)
        options = qMax(options, optionsOf(question).size());
    const bool typed = std::ranges::any_of(questions, [](const Question& question) {
        return question.answer.index() > 0 || needsPlainType(question);
    });
    Cells rows{{describe(Role::Question)}};
    for (qsizetype at = 0; at < options; ++at)
        //: A column's header. %1 is a Latin letter
        rows[0].append(Columns::tr("Option %1").arg(columnName(at)));
    rows[0].append(Columns::tr("Right answer (letter)"));
    for (const Role role :
         {Role::Explanation, Role::Hint, Role::Topic, Role::Difficulty, Role::Keywords, Role::Credit})
        rows[0].append(describe(role));
    if (typed)
        rows[0].append(describe(Role::Kind));
    for (QString& header : rows[0])
        header = withoutDirectionMarks(header);
    for (const Question& question : questions) {
        KindCells cells = cellsOfKind(question, job.shownLanguage());
        cells.options.resize(options);
        QStringList row = QStringList(question.text.own) + cells.options;
        row += {cells.key,          question.explanation.own,    question.hint.own,
                question.topic.own, nameOf(question.difficulty), question.keywords.own,
                question.credit.own};
        QStringList type{question.answer.index() > 0 ? cells.type : QString(),
                         needsPlainType(question) ? "plain text" : ""};
        type.removeAll(QString());
        if (typed)
            row.append(type.join(", "));
        rows.append(row);
    }
    return rows;
}

QString csvField(QString text, QChar separator)
{
    static const QRegularExpression formula(R"(\A'*[=+\-@])");
    text = text.trimmed();
    if (formula.match(text).hasMatch())
        text.prepend(text.size() < 4 && text.endsWith(u'\'') && !text.startsWith(u'\'')
                         ? u' '
                         : u'\''); // An import would not strip the apostrophe from `'+'`.
    // Quote both commas and semicolons, since a spreadsheet may assume either separator.
    const bool quoted = text.contains(separator) || std::any_of(text.cbegin(), text.cend(), [](QChar c) {
                            return QStringView(u",;\"\n\t").contains(c);
                        });
    return quoted ? u'"' + text.replace("\"", "\"\"") + u'"' : text;
}

struct SheetShape {
    lxw_row_t headerRow = 0;
    QList<double> widths;
    std::optional<lxw_col_t> numberColumn = {}; ///< One whose cells are stored as numbers.
};

void fill(lxw_workbook* book, const Cells& rows, const SheetShape& shape, ExportJob& job)
{
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    if (!sheet)
        return;
    lxw_format* text = addTextFormat(book);
    lxw_format* header = addHeaderFormat(book);
    for (lxw_col_t column = 0; column < rows.value(shape.headerRow).size(); ++column)
        worksheet_set_column(sheet, column, column, shape.widths.value(column, 22), text);
    worksheet_freeze_panes(sheet, shape.headerRow + 1, 0);
    if (QLocale().textDirection() == Qt::RightToLeft)
        worksheet_right_to_left(sheet);
    for (lxw_row_t row = 0; row < rows.size() && job.reportProgress(row); ++row) {
        const auto width = static_cast<lxw_col_t>(rows[row].size());
        for (lxw_col_t column = 0; column < width; ++column) {
            const QString& cell = rows[row][column];
            if (row > shape.headerRow && column == shape.numberColumn)
                worksheet_write_number(sheet, row, column, cell.toInt(), nullptr);
            else
                writeText(sheet, row, column, cell, row == shape.headerRow ? header : text);
        }
    }
}

void writeWorkbook(const Cells& rows, const SheetShape& shape, ExportJob& job)
{
    const auto made = makeWorkbook([&](lxw_workbook* book) { fill(book, rows, shape, job); });
    if (const auto* bytes = std::get_if<QByteArray>(&made))
        job.result.bytes = *bytes;
    else
        job.result.refusal = std::get<FileFault>(made).message;
}

} // namespace

void writeXlsx(ExportJob& job)
{
    writeWorkbook(cellsOf(job), {0, {55}}, job);
}

void writeCsv(ExportJob& job)
{
    // Spreadsheets expect a byte order mark, and semicolons in locales with a decimal comma.
    const QChar separator = QLocale().decimalPoint() == u"," ? u';' : u',';
    static const QRegularExpression autoConverted(R"(\A(?:0\d+|\d+[/-]\d+)\z)");
    bool changesInSpreadsheet = false;
    job.result.bytes = "\xEF\xBB\xBF";
    for (QStringList row : cellsOf(job)) {
        changesInSpreadsheet = changesInSpreadsheet || row.indexOf(autoConverted) >= 0;
        for (QString& cell : row)
            cell = csvField(cell, separator);
        job.result.bytes += row.join(separator).toUtf8() + "\r\n";
    }
    if (changesInSpreadsheet)
        job.result.losses.append(Columns::tr("A spreadsheet that opens CSV turns 1/2 into a date and 007 "
                                             "into 7. The Excel format keeps them."));
}

QString kahootLengthError(const Question& question)
{
    const auto isLong = [](const Option& option) { return option.text.longest() > kahootOption; };
    if (question.text.longest() <= kahootQuestion && std::ranges::none_of(choiceOf(question).options, isLong))
        return {};
    return Columns::tr("Kahoot takes %Ln character(s) in a question and %L1 in an option.", nullptr,
                       kahootQuestion)
        .arg(kahootOption);
}

void writeKahoot(ExportJob& job)
{
    // Kahoot expects its headers in row 8, in English.
    constexpr int headerRow = 7;
    Cells rows(headerRow);
    rows[1] = QStringList{{}, job.pack.title.in(job.language).simplified()};
    rows.push_back({{}, "Question - max 120 characters"});
    for (int option = 1; option <= 4; ++option)
        rows.last().append(QString("Answer %1 - max 75 characters").arg(option));
    rows.last() += {"Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
                    "Correct answer(s) - choose at least one"};
    for (const Question& question : std::as_const(job.questions)) {
        QStringList row{QString::number(rows.size() - headerRow), question.text.own};
        for (int option = 0; option < 4; ++option)
            row.append(choiceOf(question).options.value(option).text.own);
        rows.append(row + QStringList{"30", QString::number(choiceOf(question).key().option + 1)});
    }
    writeWorkbook(rows, {headerRow, {5, 55}, 6}, job);
}

} // namespace fairground
