#pragma once

#include <QLocale>

#include <variant>

namespace fairground {

/// The format of a number field. Its value is stored as an integer, scaled by 10 to the `decimals`.
struct NumberKind {
    int decimals = 0;
    qint64 most = 0; ///< In whole units. The least is zero.
};

/// The locale in which the user types numbers: the system's, unless Fairground is translated into the
/// system's language and the user has chosen another.
[[nodiscard]] QLocale typingLocale();

/// With no trailing zeros.
[[nodiscard]] QString showNumber(qint64 count, int decimals, const QLocale& locale = typingLocale());
[[nodiscard]] QString showPercent(double chance, int decimals, const QLocale& locale = typingLocale());

/// The number, or an error message. Accepts any script's digits, the locale's separators, a currency or
/// percent sign, and another locale's decimal sign where that cannot be a separator of thousands.
[[nodiscard]] std::variant<qint64, QString> readNumber(const QString& text, NumberKind kind,
                                                       const QLocale& locale = typingLocale());

} // namespace fairground
