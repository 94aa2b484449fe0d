#pragma once

#include "core/view_field.h"
#include "games/millionaire/millionaire_rules.h"
#include "session/session.h"

namespace fairground {

struct StepView {
    Q_GADGET
    VIEW_FIELD(double, value);
    VIEW_FIELD(bool, safe);
    VIEW_FIELD(int, prizeLevel); ///< Counts the safe steps that are announced, and is 0 for the others.
};

struct MillionaireView {
    Q_GADGET
    VIEW_FIELD(QList<fairground::StepView>, ladder);
    VIEW_FIELD(fairground::StepView, step); ///< The one of this round.
    VIEW_FIELD(fairground::StepView, top);
    VIEW_FIELD(bool, shortened);
};

[[nodiscard]] inline MillionaireView viewOfRules(const MillionaireRules& rules, const Session& session,
                                                 const QList<Move>& /*legal*/, const QString& /*translation*/)
{
    QList<StepView> ladder;
    int prizeLevels = 0;
    for (const Step& step : rules.ladder()) {
        // The first step may be safe, but it is too small a prize to be announced as a level.
        ladder.append({inUnits(step.value), step.safe, step.safe && !ladder.isEmpty() ? ++prizeLevels : 0});
    }
    return {ladder, ladder.value(session.round()), ladder.last(),
            ladder.size() < session.pack().games.of<MillionaireNumbers>().ladder.size()};
}

} // namespace fairground
