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

/// `docs/phones.md` lists these for users. All but the first are for one connection, since a whole class may
/// share an address.
struct PhoneLimits {
    int unjoinedConnections = 1500; ///< Connections that do not belong to a pupil.
    int headerBytes = 8192;
    int messageBytes = 4096;
    int unreadBytes = 512 * 1024;
    RateLimiter::Rate messages{40, 10};
    RateLimiter::Rate bytes{32768, 4096};
    std::chrono::milliseconds handshake{10'000};   ///< To make a request, or to join.
    std::chrono::milliseconds idleTimeout{30'000}; ///< Of a pupil's phone, or of a download.
};

} // namespace fairground
