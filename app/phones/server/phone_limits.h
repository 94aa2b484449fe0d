#pragma once

#include "phones/server/rate_limiter.h"

namespace fairground {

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
