#pragma once

#include "games/darts/dart_view.h"
#include "games/darts/darts_rules.h"
#include "session/session.h"

namespace fairground {

struct DartsView {
    Q_GADGET
    VIEW_FIELD(int, throwCount);
    VIEW_FIELD(int, throwsLeft);
    VIEW_FIELD(QList<fairground::RingView>, rings);
    VIEW_FIELD(QList<fairground::DartView>, darts);
    VIEW_FIELD(fairground::DartView, last);
    VIEW_FIELD(bool, thrown); ///< The `last` dart is of this turn.
};

[[nodiscard]] inline DartsView viewOfRules(const DartsRules& rules, const Session& session,
                                           const QList<Move>& /*legal*/, const QString& /*translation*/)
{
    DartsView view{rules.numbers().throws, rules.throwsLeft(), ringViews(rules.numbers())};
    for (const QPoint point : rules.darts())
        view.last = view.darts.emplace_back(viewOfDart(rules.numbers(), point));
    view.thrown = session.isSolo() ? !view.darts.isEmpty() : session.phase() == Session::Phase::Result;
    return view;
}

} // namespace fairground
