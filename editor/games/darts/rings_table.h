#pragma once

#include "editor/games/rules_table.h"

namespace fairground {

[[nodiscard]] RulesLayout ringsLayout();

} // namespace fairground
