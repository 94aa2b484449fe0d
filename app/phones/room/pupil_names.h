#pragma once

#include "classes/vote_log.h"

namespace fairground {

/// In code points.
constexpr int pupilNameLength = 24;

/// What was typed, on one line, without invisible characters or long stacks of accents. Empty if it has no
/// letter, digit or emoji, or if it is too long.
[[nodiscard]] QString tidyName(const QString& typed);

/// Ignores letter case, accents and punctuation, and treats Unicode's look-alike letters as equal.
[[nodiscard]] bool areSameName(const QString& one, const QString& other);

/// The name, with a number after it if any pupil but `self` has it.
[[nodiscard]] QString distinctName(const QString& name, const VoteLog& voteLog, int self = 0);

/// An animal's name from the system's random source. It is an unused one while any is left.
[[nodiscard]] QString generatedName(const VoteLog& voteLog);

} // namespace fairground
