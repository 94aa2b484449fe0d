#pragma once

#include "stage/games/millionaire/millionaire_view.h"
#include "type_macros.h"

namespace fairground {

STAGE_VALUE(MillionaireView, millionaireView)
STAGE_VALUE(StepView, stepView)

} // namespace fairground
