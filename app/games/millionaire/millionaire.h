#pragma once

#include "games/catalogue.h"

namespace fairground {

/// The value of the highest safe step among the first `climbed`, or zero.
[[nodiscard]] Amount safeAmount(const Ladder& ladder, int climbed);

/// At most `steps` steps, spread evenly and ending on the top prize. A safe step that drops out makes
/// the next one safe.
[[nodiscard]] Ladder shortened(const Ladder& ladder, qsizetype steps);

[[nodiscard]] GameKind millionaireKind();

} // namespace fairground
