#include "stage/report_view.h"

namespace fairground {

ReportView ReportView::of(const Report& report)
{
    const auto add = [](QList<ReportLine>& lines, const QString& text, Tally counted) -> ReportLine& {
        return lines.emplace_back(ReportLine{text, describe(counted), counted.answers, counted.share()});
    };
    ReportView view{true, report.title, report.detail, describe(report.tally)};
    for (const Report::Asked& asked : report.questions) {
        ReportLine& line = add(view.questions, asked.text, asked.tally);
        line.isQuestion = true;
        line.answer = asked.rightAnswer();
        line.mistakes = mistakesIn(asked);
        view.anyMissed = view.anyMissed || asked.missed;
    }
    for (const Report::Topic& topic : report.topics)
        add(view.topics, topic.name, topic.tally);
    for (const Report::TeamResult& result : report.teams) {
        ReportLine& line = add(view.teams, result.team.title(), result.tally);
        line.team = TeamView::of(result.team);
        line.score = result.scoreText;
    }
    for (const Report::PupilResult& result : report.pupils)
        add(view.pupils, result.name, result.tally).team = TeamView::of(result.team);
    return view;
}

} // namespace fairground
