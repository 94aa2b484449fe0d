#pragma once

// What the validators of packs, questions and games share.

#include "core/problem.h"
#include "core/size_limits.h"

#include <QJsonObject>

namespace fairground {

/// Adds an error, and returns false, if the value is out of range.
bool checkRange(qint64 value, limits::Range range, const Place& place, Problems& problems);
void checkPositive(qint64 value, const Place& place, Problems& problems);

/// Warns of each key that this version does not know, since it is most often a misspelt one.
void warnOfUnknownKeys(const QJsonObject& extra, const Place& place, Problems& problems);

struct Validation {
    Q_DECLARE_TR_FUNCTIONS(Validation)
};

} // namespace fairground
