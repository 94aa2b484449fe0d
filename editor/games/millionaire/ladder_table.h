#pragma once

#include "editor/games/rules_table.h"

namespace fairground {

[[nodiscard]] RulesLayout ladderLayout();

} // namespace fairground
