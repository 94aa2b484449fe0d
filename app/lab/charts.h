#pragma once

#include "lab/lab_page.h"

#include <QPolygonF>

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

/// A running average. Its axis of trials is logarithmic, so that both the early swings and the later
/// convergence are visible.
struct Curve {
    int measure = 0;
    QString name;
    QPolygonF line = {};              ///< From (0, 0) at the lower left of the plot to (1, 1).
    std::optional<double> level = {}; ///< Of the expected value, once that is revealed.
};

struct Plot {
    struct Tick {
        double at = 0;
        double value = 0;
    };

    QList<Curve> curves;
    QList<Tick> across;
    QList<Tick> upward;
};

[[nodiscard]] Plot plotOf(const LabPage& page);

[[nodiscard]] ChartView describePlot(const LabPage& page);

} // namespace fairground
