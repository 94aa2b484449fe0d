#pragma once

#include "session/session.h"

namespace fairground {

/// A match that can be taken back. Beside its own moves it takes `undo`, `redo`, and `clock SECONDS`, which
/// notes what is left of the timer.
class History {
public:
    explicit History(const MatchPlan& plan);

    [[nodiscard]] Refusal apply(const Move& move);

    [[nodiscard]] const Match& match() const { return m_steps[m_now].match; }
    [[nodiscard]] int secondsLeft() const { return m_steps[m_now].secondsLeft; }
    [[nodiscard]] bool canUndo() const { return m_now > 0; }
    [[nodiscard]] bool canRedo() const { return m_now + 1 < m_steps.size(); }

private:
    struct Moment {
        Match match;
        int secondsLeft;
    };

    QList<Moment> m_steps;
    qsizetype m_now = 0;

    Q_DECLARE_TR_FUNCTIONS(History)
};

} // namespace fairground
