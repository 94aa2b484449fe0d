#pragma once

#include "formats/import.h"
#include "formats/text/vocabulary.h"

namespace fairground {

/// The role of a column whose header leaves no doubt, such as “Explanation”.
[[nodiscard]] std::optional<Role> definiteRole(const Heading& heading);

/// What a header suggests when the data must decide. `Score` is per option, and `Points` per question.
enum class Hint { Unknown, Settled, Question, Option, Wrong, Answer, Right, Score, Points };

[[nodiscard]] Hint hintOf(const Heading& heading);

} // namespace fairground
