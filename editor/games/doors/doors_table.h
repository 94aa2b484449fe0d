#pragma once

#include "editor/games/rules_table.h"

namespace fairground {

[[nodiscard]] RulesLayout doorsLayout();
[[nodiscard]] RulesLayout tokensLayout();

} // namespace fairground
