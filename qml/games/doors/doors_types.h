#pragma once

#include "stage/games/doors/doors_view.h"
#include "type_macros.h"

namespace fairground {

STAGE_VALUE(DoorsView, doorsView)
STAGE_VALUE(DoorView, doorView)
STAGE_VALUE(SpinView, spinView)
STAGE_VALUE(TokenView, tokenView)

} // namespace fairground
