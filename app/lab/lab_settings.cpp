#include "lab/lab_settings.h"

#include "core/number_text.h"
#include "core/size_limits.h"
#include "games/doors/doors.h"

namespace fairground {
namespace {

struct NumberField {
    NumberKind kind;
    qint64 step = 1;
};

NumberField fieldOf(const QString& part)
{
    if (part == u"share")
        return {{1, 100}, 50};
    if (part == u"value")
        return {{2, limits::amount}, wholeUnits(50)};
    if (part == u"radius")
        return {{3, 100}, qint64{5} * boardScale};
    return {{0, limits::ringPoints.most}, part == u"points" ? 5 : 1};
}

QString typed(const QString& part, qint64 number)
{
    return showNumber(number, fieldOf(part).kind.decimals);
}

int wrapped(qint64 number, qsizetype count)
{
    return static_cast<int>((number % count + count) % count);
}

} // namespace

LabSettings LabSettings::of(const Pack& pack)
{
    LabSettings settings{
        errorsAmong(pack.games.of<DoorsNumbers>().check()).isEmpty() ? pack.games.of<DoorsNumbers>()
                                                                     : DoorsNumbers(),
        errorsAmong(pack.games.of<DartsNumbers>().check()).isEmpty() ? pack.games.of<DartsNumbers>()
                                                                     : DartsNumbers(),
        {},
        pack.currency};
    // The first door of the classic game always opens, which would make a dull chart.
    settings.strategy.doors.fill(1, settings.doors.levels);
    return settings;
}

std::optional<qint64> LabSettings::get(const QString& part, int index) const
{
    const auto within = [&](const auto& list) { return index >= 0 && index < list.size(); };
    if (part == u"share" && index > 0 && within(doors.tokens))
        return doors.tokens[index].share;
    if ((part == u"value" || part == u"token") && within(doors.doors))
        return part == u"value" ? doors.doors[index].value : tokenRank(doors, doors.doors[index].token);
    if ((part == u"radius" || part == u"points") && within(darts.rings))
        return part == u"radius" ? darts.rings[index].radius : darts.rings[index].points;
    if (part == u"door" && within(strategy.doors))
        return strategy.doors[index];
    return part == u"stop" ? std::optional(static_cast<qint64>(strategy.stop)) : std::nullopt;
}

Refusal LabSettings::set(const QString& part, int index, qint64 number)
{
    const std::optional<qint64> before = get(part, index);
    if (!before)
        return std::nullopt;
    LabSettings next = *this;
    const int small = static_cast<int>(std::clamp<qint64>(number, INT_MIN / 2, INT_MAX / 2));
    if (part == u"share") {
        next.doors.tokens[index].share = small;
        next.doors.tokens.first().share += static_cast<int>(*before) - small;
    } else if (part == u"value") {
        next.doors.doors[index].value = qMin(number, wholeUnits(limits::amount));
    } else if (part == u"token") {
        next.doors.doors[index].token = doors.tokens[wrapped(number, doors.tokens.size())].id;
    } else if (part == u"radius") {
        next.darts.rings[index].radius = small;
    } else if (part == u"points") {
        next.darts.rings[index].points = small;
    } else if (part == u"door") {
        next.strategy.doors[index] = wrapped(number, doors.doors.size());
    } else {
        next.strategy.stop = static_cast<Strategy::Stop>(wrapped(number, 3));
    }
    if (next.doors.tokens.first().share <= 0)
        //: %1 is a token, such as Silver
        return tr("That leaves none of the wheel for %1. Make another share smaller first.")
            .arg(tokenName(doors.tokens.first(), translation));
    if (const Problems errors = errorsAmong(next.doors.check() + next.darts.check()); !errors.isEmpty())
        return errors.first().message;
    *this = next;
    return std::nullopt;
}

Refusal LabSettings::step(const QString& part, int index, int direction)
{
    return set(part, index, get(part, index).value_or(0) + direction * fieldOf(part).step);
}

Refusal LabSettings::type(const QString& part, int index, const QString& text)
{
    const std::variant<qint64, QString> number = readNumber(text, fieldOf(part).kind);
    if (const auto* fault = std::get_if<QString>(&number))
        return *fault;
    return set(part, index, std::get<qint64>(number));
}

LabSettingsView LabSettings::describe() const
{
    LabSettingsView view{tokenViews(doors, translation), ringViews(darts), strategy.doors,
                         static_cast<int>(strategy.stop)};
    for (const Token& token : doors.tokens)
        view.shareTexts.append(typed("share", token.share));
    for (const Door& door : doors.doors)
        view.doors.append({doorTitle(static_cast<int>(view.doors.size())), typed("value", door.value),
                           tokenRank(doors, door.token)});
    for (const Ring& ring : darts.rings) {
        view.radiusTexts.append(typed("radius", ring.radius));
        view.pointsTexts.append(typed("points", ring.points));
    }
    return view;
}

QList<TrialStep> LabSettings::describeSpins(const QList<int>& stops) const
{
    QList<TrialStep> spins;
    Amount total = 0;
    for (int level = 0; level < stops.size(); ++level) {
        const Door& door = doors.doors[strategy.doors[level]];
        const int rank = tokenAt(doors, stops[level]);
        total += gain(doors, door, level + 1, opens(doors, rank, door));
        spins.append({stops[level] / 10.0, rank, inUnits(total)});
    }
    return spins;
}

QString LabSettings::doorTitle(int door) const
{
    //: %2 is the treasure behind it
    return tr("Door %L1 (%2)").arg(door + 1).arg(money(inUnits(doors.doors[door].value)));
}

QString LabSettings::money(double units, bool cents) const
{
    return formatAmount(qRound64(units * amountScale), currency, cents ? Cents::Always : Cents::WhenNeeded);
}

} // namespace fairground
