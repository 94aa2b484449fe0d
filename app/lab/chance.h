#pragma once

#include <QString>

#include <optional>

namespace fairground {

/// In its lowest terms.
struct Ratio {
    qint64 numerator = 0;
    qint64 denominator = 1;

    [[nodiscard]] static Ratio of(qint64 numerator, qint64 denominator);

    bool operator==(const Ratio&) const = default;
};

/// A probability, which is exactly `rational` + `ofPi` × π.
struct Chance {
    double value = 0;
    std::optional<Ratio> rational = Ratio(); ///< None if its terms are too large to store.
    Ratio ofPi = {};

    [[nodiscard]] static Chance of(qint64 numerator, qint64 denominator);

    /// `3/5`, `2π/25` or `1 − π/4`, or a decimal where nobody could read the fraction.
    [[nodiscard]] QString asFraction() const;
};

/// For chances without π.
[[nodiscard]] Chance operator+(const Chance& one, const Chance& other);
[[nodiscard]] Chance operator*(const Chance& one, const Chance& other);

} // namespace fairground
