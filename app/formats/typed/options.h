#pragma once

#include "formats/typed/answers.h"
#include "formats/typed/runs.h"

namespace fairground {

/// The options of a run, in the order of their labels.
[[nodiscard]] QList<TypedOption> optionsOf(const Page& page, const Run& run, ListMarker::Family family);

/// Appends a line, starting at `from`, to a question or an option. A line break is treated as word wrap,
/// except before a list item or in program code.
void append(Content& content, const Line& line, qsizetype from = 0);

} // namespace fairground
