#pragma once

#include "formats/export/workbook.h"
#include "lab/lab_page.h"

namespace fairground {

/// The experiment that the page belongs to: its frequencies, its running averages and its setup. The theory
/// is left out until it is revealed.
[[nodiscard]] QList<ResultSheet> tablesOf(const LabPage& page);

} // namespace fairground
