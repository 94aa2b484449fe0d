#pragma once

#include <QtGlobal>

#include <array>

namespace fairground {

/// Gives the numbers of `std::mt19937_64`. GCC compiles the standard's with a branch that is mispredicted
/// at every other number, which was most of the time of the lab's longest runs.
class Twister {
public:
    explicit Twister(quint64 seed);

    quint64 operator()()
    {
        if (m_next == m_state.size())
            twist();
        quint64 word = m_state[m_next++];
        word ^= (word >> 29U) & 0x5555'5555'5555'5555U;
        word ^= (word << 17U) & 0x71D6'7FFF'EDA6'0000U;
        word ^= (word << 37U) & 0xFFF7'EEE0'0000'0000U;
        return word ^ (word >> 43U);
    }

private:
    void twist();

    std::array<quint64, 312> m_state{};
    size_t m_next = m_state.size();
};

} // namespace fairground
