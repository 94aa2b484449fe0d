#pragma once

#include "stage/games/darts/darts_view.h"
#include "type_macros.h"

namespace fairground {

STAGE_VALUE(DartsView, dartsView)
STAGE_VALUE(DartView, dartView)
STAGE_VALUE(RingView, ringView)

} // namespace fairground
