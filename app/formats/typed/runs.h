#pragma once

#include "formats/typed/page.h"

namespace fairground {

/// Options that follow one another, as positions in the page's lines.
struct Run {
    QList<qsizetype> starts;
    qsizetype end = 0; ///< The line after the last option's first line.
};

struct Runs {
    ListMarker::Family family = ListMarker::Family::None;
    QList<Run> runs = {};
};

/// Finds the page's option lists, in its most common style. For options with no labels, the family is `None`.
[[nodiscard]] Runs findRuns(const Page& page);

} // namespace fairground
