#pragma once

#include "net/phones/allowance.h"

#include <QHash>
#include <QHostAddress>

namespace fairground {

/// That many bytes from the system's random source, in hex.
[[nodiscard]] QString randomToken(int bytes);

/// Knows a room's two codes. The one to type is short, so wrong ones are slowed for their address. The one
/// in the QR code is too long to guess, and so works even where a guesser shares the class's address.
class Doorkeeper {
public:
    enum class Verdict { Right, Wrong, TooSoon };

    static constexpr Allowance::Rate wrongCodes{20, 0.5};

    Doorkeeper();

    [[nodiscard]] QString code() const { return m_code; }
    [[nodiscard]] QString ticket() const { return m_ticket; }

    /// The digits may be of any script, with anything but letters between them.
    [[nodiscard]] Verdict judge(const QString& given, const QHostAddress& from,
                                Allowance::Clock::time_point now = Allowance::Clock::now());

private:
    QString m_code;
    QString m_ticket;
    QHash<QHostAddress, Allowance> m_guesses;
};

} // namespace fairground
