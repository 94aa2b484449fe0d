#include "core/random.h"

#include <QRandomGenerator>

namespace fairground {

int Random::between(int least, int most)
{
    const auto span = static_cast<quint64>(qint64{most} - least + 1);
    // Draws under 2^64 mod span are thrown away, or the low results would come up more often.
    const quint64 uneven = (quint64{0} - span) % span;
    quint64 draw = m_engine();
    while (draw < uneven)
        draw = m_engine();
    return static_cast<int>(least + static_cast<qint64>(draw % span));
}

quint64 freshSeed()
{
    return QRandomGenerator::system()->generate();
}

} // namespace fairground
