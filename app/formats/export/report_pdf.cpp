#include "formats/export/report_writers.h"

#include "formats/export/paper.h"

namespace fairground {

std::variant<QByteArray, FileFault> reportAsPdf(const Report& report)
{
    using enum Passage::Style;
    const bool mirrored = QLocale().textDirection() == Qt::RightToLeft;
    const auto line = [&](const QString& text, Passage::Style style, int indent = 0) {
        return Passage{text, style, {}, indent, mirrored};
    };
    const auto bar = [&](const QString& text, Tally tally, const QString& label = {}) {
        return Passage{.text = dotted({text, describe(tally)}),
                       .label = label,
                       .rightToLeft = mirrored,
                       .bar = tally.answers > 0 ? std::optional(tally.share()) : std::nullopt,
                       .verbatim = true};
    };
    Paper paper(report.title, QLocale().bcp47Name());
    paper.write({line(report.title, Title), bar(report.detail, report.tally)});

    QList<Passage> topics{line(Report::tr("Topics"), Heading)};
    for (const Report::Topic& topic : report.topics)
        topics.append(bar(topic.name, topic.tally));
    paper.write(topics);

    QList<Passage> teams{line(Report::tr("Teams"), Heading)};
    for (const Report::TeamResult& result : report.teams) {
        teams.append(bar(dotted({result.team.title(), result.scoreText}), result.tally,
                         QLocale().toString(result.place) + u'.'));
    }
    paper.write(teams);

    QList<Passage> passages{line(Report::tr("Questions, the hardest first"), Heading)};
    for (qsizetype at = 0; at < report.questions.size(); ++at) {
        const Report::Asked& asked = report.questions[at];
        passages +=
            {{asked.text, Strong, QLocale().toString(at + 1) + u'.', 0, mirrored},
             line(dotted({asked.topic, describe(asked.tally)}), Quiet, 1),
             line(/*: %1 is an option */ Report::tr("Right answer: %1").arg(asked.rightAnswer()), Body, 1)};
        for (const QString& mistake : mistakesIn(asked))
            //: %1 is an option and who chose it
            passages.append(line(Report::tr("Wrong: %1").arg(mistake), Body, 1));
        if (asked.tally.wrong() > 0 && !isBlank(asked.explanation))
            passages.append(line(asked.explanation, Quiet, 1));
        paper.write(std::exchange(passages, {}));
    }

    if (!report.skipped.isEmpty()) {
        passages = {line(Report::tr("Skipped"), Heading)};
        for (const QString& text : report.skipped)
            passages.append(line(text, Body));
        paper.write(passages);
    }
    passages = {line(Report::tr("Pupils"), Heading)};
    for (const Report::PupilResult& result : report.pupils) {
        passages.append(bar(dotted({result.name, result.team.title()}), result.tally));
        paper.write(std::exchange(passages, {}));
    }
    return paper.finish();
}

} // namespace fairground
