#pragma once

#include "games/darts/darts.h"
#include "games/doors/doors.h"
#include "games/millionaire/millionaire.h"

#include <tuple>

namespace fairground {

/// Every game, in the order of the home screen. Each is a struct such as `DartsNumbers`, with the same
/// members.
using GameList = std::tuple<DoorsNumbers, DartsNumbers, MillionaireNumbers>;

} // namespace fairground
