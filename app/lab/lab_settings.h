#pragma once

#include "lab/lab_views.h"
#include "lab/trial_model.h"

namespace fairground {

/// The lab's own copy of a pack's wheel and board, which stays valid whatever is changed.
struct LabSettings {
    DoorsNumbers doors;
    DartsNumbers darts;
    Strategy strategy;
    QString currency;
    QString translation = {};

    /// Invalid numbers in the pack are replaced by those of the classic game.
    [[nodiscard]] static LabSettings of(const Pack& pack);

    /// The parts are `share` (the first token takes what is left), `value`, `token`, `radius`, `points`,
    /// `door` for a level, and `stop`. The numbers are as they are stored.
    [[nodiscard]] Refusal set(const QString& part, int index, qint64 number);
    [[nodiscard]] Refusal step(const QString& part, int index, int direction);
    [[nodiscard]] Refusal type(const QString& part, int index, const QString& text);

    [[nodiscard]] LabSettingsView describe() const;
    [[nodiscard]] QList<TrialStep> describeSpins(const QList<int>& stops) const;

    [[nodiscard]] QString doorTitle(int door) const;
    [[nodiscard]] QString money(double units, bool cents = false) const;

    Q_DECLARE_TR_FUNCTIONS(LabSettings)

private:
    [[nodiscard]] std::optional<qint64> get(const QString& part, int index) const;
};

} // namespace fairground
