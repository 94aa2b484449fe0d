#include "core/twister.h"

namespace fairground {
namespace {

quint64 mixed(quint64 word, quint64 next, quint64 far)
{
    constexpr quint64 low = 0x7FFF'FFFF;
    const quint64 joined = (word & ~low) | (next & low);
    return far ^ (joined >> 1U) ^ ((quint64{0} - (joined & 1U)) & 0xB502'6F5A'A966'19E9U);
}

} // namespace

Twister::Twister(quint64 seed)
{
    m_state[0] = seed;
    for (size_t at = 1; at < m_state.size(); ++at)
        m_state[at] = 6'364'136'223'846'793'005U * (m_state[at - 1] ^ (m_state[at - 1] >> 62U)) + at;
}

void Twister::twist()
{
    const size_t half = m_state.size() / 2;
    for (size_t at = 0; at < half; ++at)
        m_state[at] = mixed(m_state[at], m_state[at + 1], m_state[at + half]);
    for (size_t at = half; at + 1 < m_state.size(); ++at)
        m_state[at] = mixed(m_state[at], m_state[at + 1], m_state[at - half]);
    m_state.back() = mixed(m_state.back(), m_state.front(), m_state[half - 1]);
    m_next = 0;
}

} // namespace fairground
