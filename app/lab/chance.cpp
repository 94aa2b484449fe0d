#include "lab/chance.h"

#include "core/amount.h"

#include <numeric>

namespace fairground {
namespace {

constexpr qint64 longestReadable = 100'000'000;

/// Two such numbers multiply, and two such products add, without overflow.
bool areShort(const std::optional<Ratio>& one, const std::optional<Ratio>& other)
{
    constexpr qint64 longest = 2'000'000'000;
    return one && other && one->denominator <= longest && other->denominator <= longest;
}

QString written(qint64 number)
{
    return formatNumber(static_cast<double>(number), 0);
}

} // namespace

Ratio Ratio::of(qint64 numerator, qint64 denominator)
{
    const qint64 common = std::gcd(numerator, denominator);
    return {numerator / common, denominator / common};
}

Chance Chance::of(qint64 numerator, qint64 denominator)
{
    return {static_cast<double>(numerator) / static_cast<double>(denominator),
            Ratio::of(numerator, denominator)};
}

QString Chance::asFraction() const
{
    if (!rational || qMax(rational->denominator, ofPi.denominator) > longestReadable)
        return "≈ " + formatNumber(value, 6);
    if (ofPi.numerator == 0)
        return written(rational->numerator) +
               (rational->denominator == 1 ? QString() : u'/' + written(rational->denominator));
    const QString part = (qAbs(ofPi.numerator) == 1 ? QString() : written(qAbs(ofPi.numerator))) + "π/" +
                         written(ofPi.denominator);
    return ofPi.numerator > 0 ? part : written(rational->numerator) + " − " + part;
}

Chance operator+(const Chance& one, const Chance& other)
{
    if (!areShort(one.rational, other.rational))
        return {one.value + other.value, std::nullopt};
    const Ratio left = one.rational.value_or(Ratio());
    const Ratio right = other.rational.value_or(Ratio());
    return Chance::of(left.numerator * right.denominator + right.numerator * left.denominator,
                      left.denominator * right.denominator);
}

Chance operator*(const Chance& one, const Chance& other)
{
    if (!areShort(one.rational, other.rational))
        return {one.value * other.value, std::nullopt};
    const Ratio left = one.rational.value_or(Ratio());
    const Ratio right = other.rational.value_or(Ratio());
    return Chance::of(left.numerator * right.numerator, left.denominator * right.denominator);
}

} // namespace fairground
