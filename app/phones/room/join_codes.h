#pragma once

#include "phones/server/phone_limits.h"

#include <QHash>
#include <QHostAddress>

namespace fairground {

/// A room's two codes. The typed code is short, so wrong guesses are rate-limited by address. The ticket in
/// the QR code is too long to guess, so it works even if a guesser shares the class's address.
class JoinCodes {
public:
    enum class Result { Right, Wrong, TooSoon };

    static constexpr RateLimiter::Rate wrongCodes{20, 0.5};

    JoinCodes();

    [[nodiscard]] QString code() const { return m_code; }
    [[nodiscard]] QString ticket() const { return m_ticket; }

    /// The digits may be of any script, with anything but letters between them.
    [[nodiscard]] Result check(const QString& given, const QHostAddress& from,
                               RateLimiter::Clock::time_point now = RateLimiter::Clock::now());

private:
    QString m_code;
    QString m_ticket;
    QHash<QHostAddress, RateLimiter> m_guesses;
};

} // namespace fairground
