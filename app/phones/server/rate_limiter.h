#pragma once

#include <QtGlobal>

#include <chrono>

namespace fairground {

/// Lets a burst through, and after it no more than a steady rate.
class RateLimiter {
public:
    using Clock = std::chrono::steady_clock;

    struct Rate {
        double burst;
        double perSecond;
    };

    explicit RateLimiter(Rate rate, Clock::time_point now = Clock::now())
        : m_rate(rate), m_left(rate.burst), m_then(now)
    {
    }

    [[nodiscard]] double left(Clock::time_point now = Clock::now()) const
    {
        const std::chrono::duration<double> passed = now - m_then;
        return qMin(m_rate.burst, m_left + passed.count() * m_rate.perSecond);
    }

    /// Returns false and spends nothing if less than `amount` is left.
    bool spend(double amount = 1, Clock::time_point now = Clock::now())
    {
        const double there = left(now);
        if (there < amount)
            return false;
        m_left = there - amount;
        m_then = now;
        return true;
    }

private:
    Rate m_rate;
    double m_left;
    Clock::time_point m_then;
};

} // namespace fairground
