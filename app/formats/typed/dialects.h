#pragma once

#include "formats/typed/page.h"

namespace fairground {

/// Rewrites rare styles of labels and keys as the usual ones. It handles `A Rome`, “Option A: Rome”, `a) (x)
/// Rome`, a key in the blank before a question's number, and `Q:` with `A:`.
void normaliseDialects(Page& page);

} // namespace fairground
