#pragma once

#include "stage/questions/choice/choice_view.h"
#include "type_macros.h"

namespace fairground {

STAGE_VALUE(ChoiceView, choiceView)

} // namespace fairground
