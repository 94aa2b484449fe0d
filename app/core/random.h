#pragma once

#include <QList>
#include <QString>
#include <random>

namespace fairground {

/// Seeded draws that are the same on every platform. The standard fixes the engine's output, but not
/// that of its distributions or of `std::shuffle`, so those are done here.
class Random {
public:
    explicit Random(quint64 seed) : m_engine(seed) {}

    /// Uniform from `least` to `most`, both included. Inline, so that a fixed range needs no division.
    [[nodiscard]] int between(int least, int most)
    {
        const auto span = static_cast<quint64>(qint64{most} - least + 1);
        // Draws under 2^64 mod span are thrown away, or the low results would come up more often.
        const quint64 uneven = (quint64{0} - span) % span;
        quint64 draw = m_engine();
        while (draw < uneven)
            draw = m_engine();
        return static_cast<int>(least + static_cast<qint64>(draw % span));
    }

    /// Uniform from 0 to `count` - 1.
    [[nodiscard]] int below(qsizetype count) { return between(0, static_cast<int>(count) - 1); }

    template <typename Item>
    void shuffle(QList<Item>& items)
    {
        for (qsizetype count = items.size(); count > 1; --count)
            items.swapItemsAt(count - 1, below(count));
    }

private:
    std::mt19937_64 m_engine;
};

/// For a game that was given no seed. Short enough to type into a bug report.
[[nodiscard]] quint64 freshSeed();
/// That many bytes from the system's secure random source, in hex.
[[nodiscard]] QString randomToken(int bytes);

} // namespace fairground
