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
    return one && other && one->under <= longest && other->under <= longest;
}

QString written(qint64 number)
{
    return formatNumber(static_cast<double>(number), 0);
}

} // namespace

Ratio Ratio::of(qint64 over, qint64 under)
{
    const qint64 common = std::gcd(over, under);
    return {over / common, under / common};
}

Chance Chance::of(qint64 over, qint64 under)
{
    return {static_cast<double>(over) / static_cast<double>(under), Ratio::of(over, under)};
}

QString Chance::asFraction() const
{
    if (!rational || qMax(rational->under, ofPi.under) > longestReadable)
        return "≈ " + formatNumber(value, 6);
    if (ofPi.over == 0)
        return written(rational->over) + (rational->under == 1 ? QString() : u'/' + written(rational->under));
    const QString part =
        (qAbs(ofPi.over) == 1 ? QString() : written(qAbs(ofPi.over))) + "π/" + written(ofPi.under);
    return ofPi.over > 0 ? part : written(rational->over) + " − " + part;
}

Chance operator+(const Chance& one, const Chance& other)
{
    if (!areShort(one.rational, other.rational))
        return {one.value + other.value, std::nullopt};
    const Ratio left = one.rational.value_or(Ratio());
    const Ratio right = other.rational.value_or(Ratio());
    return Chance::of(left.over * right.under + right.over * left.under, left.under * right.under);
}

Chance operator*(const Chance& one, const Chance& other)
{
    if (!areShort(one.rational, other.rational))
        return {one.value * other.value, std::nullopt};
    const Ratio left = one.rational.value_or(Ratio());
    const Ratio right = other.rational.value_or(Ratio());
    return Chance::of(left.over * right.over, left.under * right.under);
}

} // namespace fairground
