#pragma once

#include <QList>

#include <random>

namespace fairground {

/// Seeded draws that are the same on every platform. The standard fixes the engine's output, but not
/// that of its distributions or of `std::shuffle`, so those are done here.
class Random {
public:
    explicit Random(quint64 seed) : m_engine(seed) {}

    /// Uniform from `least` to `most`, both included.
    [[nodiscard]] int between(int least, int most);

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

} // namespace fairground
