#pragma once

#include <QLocale>
#include <QString>

namespace fairground {

/// Money or points, in hundredths of a unit whatever the currency.
using Amount = qint64;

constexpr Amount amountScale = 100;

[[nodiscard]] constexpr Amount wholeUnits(qint64 units)
{
    return units * amountScale;
}

[[nodiscard]] constexpr double inUnits(Amount amount)
{
    return static_cast<double>(amount) / amountScale;
}

/// The `currency` of a pack that plays for points. Any other is an ISO 4217 code.
inline constexpr QLatin1StringView pointsCurrency{"points"};

/// Whether a whole amount shows its currency's decimals: $100.00 or $100.
enum class Cents { Always, WhenNeeded };

[[nodiscard]] QString formatNumber(double number, int decimals, const QLocale& locale = {});

/// A prefix that sets the direction of a text with no letters. Empty for a left-to-right locale.
[[nodiscard]] QString directionMark(const QLocale& locale);

/// The amount as `locale` writes it, with a leading minus sign when it is negative.
[[nodiscard]] QString formatAmount(Amount amount, const QString& currency, Cents cents,
                                   const QLocale& locale = {});

} // namespace fairground
