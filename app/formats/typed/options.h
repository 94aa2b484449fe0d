#pragma once

#include "formats/typed/answers.h"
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

/// The options of a run, in the order of their labels.
[[nodiscard]] QList<TypedOption> optionsOf(const Page& page, const Run& run, ListMarker::Family family);

/// Appends a line, starting at `from`, to a question or an option. A line break is treated as word wrap,
/// except before a list item or in program code.
void append(Content& content, const Line& line, qsizetype from = 0);

} // namespace fairground
