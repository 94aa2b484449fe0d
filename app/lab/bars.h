#pragma once

#include "lab/lab_page.h"

namespace fairground {

/// More bars could not be read from the back of a room.
constexpr int mostBars = 9;

/// One outcome, or a range of a game's totals.
struct Frequency {
    QString name;
    int count = 0;
    Chance chance = {};
};

/// Where a game has more totals than `most`, neighbours share a row.
[[nodiscard]] QList<Frequency> frequenciesOf(const LabPage& page, int most = mostBars);

/// The notation is `counts`, `fractions` or `percent`.
[[nodiscard]] ChartView describeBars(const LabPage& page, const QString& notation);

} // namespace fairground
