#pragma once

#include "lab/lab_page.h"

#include <QPolygonF>

namespace fairground {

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
