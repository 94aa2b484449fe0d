#include "formats/export/report_writers.h"

#include "formats/export/pdf_layout.h"

namespace fairground {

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

} // namespace fairground
