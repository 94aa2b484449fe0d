#pragma once

// The board and its darts, for the game and for the lab. Lengths are in board units.

#include "core/view_field.h"
#include "games/darts/darts.h"

namespace fairground {

struct RingView {
    Q_GADGET
    VIEW_FIELD(double, radius);
    VIEW_FIELD(int, points);
    VIEW_FIELD(QString, colour);
};

struct DartView {
    Q_GADGET
    VIEW_FIELD(double, x);
    VIEW_FIELD(double, y); ///< Upward from the centre.
    VIEW_FIELD(int, points);
    VIEW_FIELD(int, ring); ///< From 1, or 0 for a miss.
};

[[nodiscard]] inline QList<RingView> ringViews(const DartsNumbers& numbers)
{
    QList<RingView> views;
    for (const Ring& ring : numbers.rings)
        views.append({inBoardUnits(ring.radius), ring.points, ring.colour});
    return views;
}

[[nodiscard]] inline DartView viewOfDart(const DartsNumbers& numbers, QPoint point)
{
    const int ring = ringAt(numbers, point);
    return {inBoardUnits(point.x()), inBoardUnits(point.y()), numbers.rings.value(ring).points, ring + 1};
}

} // namespace fairground
