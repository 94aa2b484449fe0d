#include "formats/export/report_writers.h"

#include "formats/export/pdf_layout.h"
#include "formats/export/workbook.h"
#include "typeset/formula_texts.h"

namespace fairground {
namespace {

using Cell = ResultSheet::Cell;

Cell number(qint64 value)
{
    return static_cast<double>(value);
}

QString plain(const QString& text)
{
    return withFormulasAsText(text, lookup::waiting);
}

ResultSheet::Row figures(Tally tally)
{
    return {tally.answers > 0 ? Cell(ResultSheet::Share{tally.share()}) : Cell(), number(tally.right),
            number(tally.answers)};
}

ResultSheet::Row figureHeaders()
{
    //: A column's header: the percentage of answers that were right
    return {Report::tr("Share right"), /*: A column's header: how many */ Report::tr("Right answers"),
            /*: A column's header: how many were given */ Report::tr("Answers")};
}

QList<ResultSheet::Row> questionRows(const Report& report)
{
    QList<ResultSheet::Row> rows{ResultSheet::Row{/*: A column's header */ Report::tr("Question")} +
                                 figureHeaders() +
                                 ResultSheet::Row{/*: A column's header */ Report::tr("Topic"),
                                                  /*: A column's header */ Report::tr("Right answer"),
                                                  Report::tr("Wrong answers chosen")}};
    for (const Report::Asked& asked : report.questions) {
        rows.append(ResultSheet::Row{plain(asked.text)} + figures(asked.tally) +
                    ResultSheet::Row{asked.topic, plain(asked.rightAnswer()),
                                     plain(joinWithDots(mistakesIn(asked)))});
    }
    for (const QString& text : report.skipped)
        rows.append(
            ResultSheet::Row{plain(text),
                             /*: Said of a question that the teacher left out */ Report::tr("Skipped")});
    return rows;
}

QList<ResultSheet::Row> teamRows(const Report& report)
{
    QList<ResultSheet::Row> rows{
        ResultSheet::Row{/*: A column's header */ Report::tr("Team")} + figureHeaders() +
        ResultSheet::Row{/*: A column's header: first, second and so on */ Report::tr("Place"),
                         /*: A column's header */ Report::tr("Score")}};
    for (const Report::TeamResult& result : report.teams)
        rows.append(ResultSheet::Row{result.team.title()} + figures(result.tally) +
                    ResultSheet::Row{number(result.place), inUnits(result.score)});
    return rows;
}

QList<ResultSheet::Row> topicRows(const Report& report)
{
    QList<ResultSheet::Row> rows{ResultSheet::Row{Report::tr("Topic")} + figureHeaders()};
    for (const Report::Topic& topic : report.topics)
        rows.append(ResultSheet::Row{topic.name} + figures(topic.tally));
    for (const Report::TeamResult& result : report.teams) {
        rows.first().append(result.team.title());
        for (int topic = 0; topic < result.byTopic.size(); ++topic)
            rows[topic + 1].append(figures(result.byTopic[topic]).first());
    }
    return rows;
}

/// A column for each question, with 1 for right, 0 for wrong, and nothing for no answer.
QList<ResultSheet::Row> pupilRows(const Report& report)
{
    QList<ResultSheet::Row> rows{ResultSheet::Row{/*: A column's header */ Report::tr("Pupil")} +
                                 figureHeaders() + ResultSheet::Row{Report::tr("Team")}};
    std::transform(report.askings.begin(), report.askings.end(), std::back_inserter(rows.first()), plain);
    for (const Report::PupilResult& result : report.pupils) {
        ResultSheet::Row& row = rows.emplace_back(ResultSheet::Row{result.name} + figures(result.tally) +
                                                  ResultSheet::Row{result.team.title()});
        for (const std::optional<bool>& right : result.marks)
            row.append(right ? number(static_cast<qint64>(*right)) : Cell());
    }
    return rows;
}

} // namespace

std::variant<QByteArray, FileFault> reportAsPdf(const Report& report)
{
    using enum PdfParagraph::Style;
    const bool mirrored = QLocale().textDirection() == Qt::RightToLeft;
    const auto line = [&](const QString& text, PdfParagraph::Style style, int indent = 0) {
        return PdfParagraph{text, style, {}, indent, mirrored};
    };
    const auto bar = [&](const QString& text, Tally tally, const QString& label = {}) {
        return PdfParagraph{.text = joinWithDots({text, describe(tally)}),
                            .label = label,
                            .rightToLeft = mirrored,
                            .bar = tally.answers > 0 ? std::optional(tally.share()) : std::nullopt,
                            .verbatim = true};
    };
    PdfLayout pdf(report.title, QLocale().bcp47Name());
    pdf.write({line(report.title, Title), bar(report.detail, report.tally)});

    QList<PdfParagraph> topics{line(Report::tr("Topics"), Heading)};
    for (const Report::Topic& topic : report.topics)
        topics.append(bar(topic.name, topic.tally));
    pdf.write(topics);

    QList<PdfParagraph> teams{line(Report::tr("Teams"), Heading)};
    for (const Report::TeamResult& result : report.teams) {
        teams.append(bar(joinWithDots({result.team.title(), result.scoreText}), result.tally,
                         QLocale().toString(result.place) + u'.'));
    }
    pdf.write(teams);

    QList<PdfParagraph> paragraphs{line(Report::tr("Questions, the hardest first"), Heading)};
    for (qsizetype at = 0; at < report.questions.size(); ++at) {
        const Report::Asked& asked = report.questions[at];
        paragraphs +=
            {{asked.text, Strong, QLocale().toString(at + 1) + u'.', 0, mirrored},
             line(joinWithDots({asked.topic, describe(asked.tally)}), Quiet, 1),
             line(/*: %1 is an option */ Report::tr("Right answer: %1").arg(asked.rightAnswer()), Body, 1)};
        for (const QString& mistake : mistakesIn(asked))
            //: %1 is an option and who chose it
            paragraphs.append(line(Report::tr("Wrong: %1").arg(mistake), Body, 1));
        if (asked.tally.wrong() > 0 && !isBlank(asked.explanation))
            paragraphs.append(line(asked.explanation, Quiet, 1));
        pdf.write(std::exchange(paragraphs, {}));
    }

    if (!report.skipped.isEmpty()) {
        paragraphs = {line(Report::tr("Skipped"), Heading)};
        for (const QString& text : report.skipped)
            paragraphs.append(line(text, Body));
        pdf.write(paragraphs);
    }
    paragraphs = {line(Report::tr("Pupils"), Heading)};
    for (const Report::PupilResult& result : report.pupils) {
        paragraphs.append(bar(joinWithDots({result.name, result.team.title()}), result.tally));
        pdf.write(std::exchange(paragraphs, {}));
    }
    return pdf.finish();
}

std::variant<QByteArray, FileFault> reportAsXlsx(const Report& report)
{
    QList<ResultSheet> tables{//: A part of the report
                              {Report::tr("Questions"), questionRows(report), {55, 14, 14, 14, 20, 28, 60}},
                              //: A part of the report
                              {Report::tr("Teams"), teamRows(report), {32}, true},
                              //: A part of the report
                              {Report::tr("Topics"), topicRows(report), {32}, true}};
    if (!report.pupils.isEmpty()) {
        //: A part of the report
        tables.append({Report::tr("Pupils"), pupilRows(report),
                       QList<double>{28, 14, 14, 14} + QList<double>(report.askings.size() + 1, 24)});
    }
    return tablesAsXlsx(joinWithDots({report.title, report.detail}), tables);
}

} // namespace fairground
