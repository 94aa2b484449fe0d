#include "core/random.h"

#include <QRandomGenerator>

namespace fairground {

quint64 freshSeed()
{
    return QRandomGenerator::system()->generate();
}

} // namespace fairground
