#pragma once

#include "classes/vote_log.h"

namespace fairground {

/// In code points.
constexpr int pupilNameLength = 24;

/// What was typed, on one line, without invisible characters or towers of accents. Empty if it has no letter,
/// digit or emoji, or if it is too long.
[[nodiscard]] QString tidyName(const QString& typed);

/// Whatever their letter case, accents and punctuation, and with letters that look alike by Unicode's data
/// taken as one.
[[nodiscard]] bool areSameName(const QString& one, const QString& other);

/// The name, with a number after it if any pupil but `self` has it.
[[nodiscard]] QString distinctName(const QString& name, const VoteLog& voteLog, int self = 0);

/// An animal, by the system's random source: one that nobody is yet, while there are any.
[[nodiscard]] QString generatedName(const VoteLog& voteLog);

} // namespace fairground
