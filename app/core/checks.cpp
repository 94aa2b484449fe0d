#include "core/checks.h"

namespace fairground {

bool checkRange(qint64 value, limits::Range range, const Place& place, Problems& problems)
{
    if (range.holds(value))
        return true;
    problems.append({place, Validation::tr("There must be from %L1 to %L2, not %L3.")
                                .arg(range.least)
                                .arg(range.most)
                                .arg(value)});
    return false;
}

void checkPositive(qint64 value, const Place& place, Problems& problems)
{
    if (value <= 0)
        problems.append({place, Validation::tr("This must be more than zero.")});
}

void warnOfUnknownKeys(const QJsonObject& extra, const Place& place, Problems& problems)
{
    if (extra.isEmpty())
        return;
    for (auto entry = extra.begin(); entry != extra.end(); ++entry) {
        if (!entry.key().startsWith(u"x-") && entry.key() != u"$schema") {
            problems.append({place.at(entry.key()),
                             Validation::tr("This key is not known and has no effect. Check its spelling."),
                             Problem::Severity::Warning});
        }
    }
}

} // namespace fairground
