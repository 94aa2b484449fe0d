#pragma once

#include "classes/report.h"
#include "stage/session_view.h"

namespace fairground {

/// A question, topic, team or pupil of a report.
struct ReportLine {
    Q_GADGET
    VIEW_FIELD(QString, text);
    VIEW_FIELD(QString, tally); ///< In words.
    VIEW_FIELD(int, answers);
    VIEW_FIELD(double, share);
    VIEW_FIELD(bool, isQuestion);
    VIEW_FIELD(QString, answer);
    VIEW_FIELD(QStringList, mistakes);
    VIEW_FIELD(fairground::TeamView, team); ///< Its colour is empty if the line has no team.
    VIEW_FIELD(QString, score);
};

struct ReportView {
    Q_GADGET
    VIEW_FIELD(bool, opened);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, detail);
    VIEW_FIELD(QString, tally);
    VIEW_FIELD(bool, anyMissed);
    VIEW_FIELD(QList<fairground::ReportLine>, questions);
    VIEW_FIELD(QList<fairground::ReportLine>, topics);
    VIEW_FIELD(QList<fairground::ReportLine>, teams);
    VIEW_FIELD(QList<fairground::ReportLine>, pupils);

    [[nodiscard]] static ReportView of(const Report& report);
};

} // namespace fairground
