#include "core/size_limits.h"
#include "pack/validation.h"

#include <QRegularExpression>

namespace fairground {
namespace {

using Part = Place::Part;

bool checkRange(qint64 value, limits::Range range, const Place& place, Problems& problems)
{
    if (range.holds(value))
        return true;
    problems.append({place, Validation::tr("There must be from %L1 to %L2, not %L3.")
                                .arg(range.least)
                                .arg(range.most)
                                .arg(value)});
    return false;
}

void checkPositive(qint64 value, const Place& place, Problems& problems)
{
    if (value <= 0)
        problems.append({place, Validation::tr("This must be more than zero.")});
}

void checkTokens(const DoorsRules& rules, Problems& problems)
{
    qint64 total = 0;
    for (int rank = 0; rank < rules.tokens.size(); ++rank) {
        const Token& token = rules.tokens[rank];
        const Place place{Part::Token, rank};
        if (isBlank(token.id) || tokenRank(rules, token.id) != rank)
            problems.append({place.at("id"), Validation::tr("Give each token an id of its own.")});
        checkPositive(token.share, place.at("share"), problems);
        warnOfUnknownKeys(token.extra, place, problems);
        total += token.share;
    }
    if (total != wheelStops) {
        problems.append({Place{Part::Doors}.at("tokens"),
                         Validation::tr("The shares of the wheel add up to %L1%. Make them add up to 100%.")
                             .arg(static_cast<double>(total) / 10, 0, 'f', 1)});
    }
}

void checkRing(const QList<Ring>& rings, int index, Problems& problems)
{
    static const QRegularExpression hexColour("\\A#[0-9a-fA-F]{6}\\z");
    const Ring& ring = rings[index];
    const Place place{Part::Ring, index};
    if (index == 0) {
        checkPositive(ring.radius, place.at("radius"), problems);
    } else if (ring.radius <= rings[index - 1].radius) {
        problems.append(
            {place.at("radius"),
             Validation::tr("Each ring must be larger than the one before. Start with the bull's eye.")});
    }
    if (index == rings.size() - 1 && ring.radius != boardRadius)
        problems.append({place.at("radius"), Validation::tr("The outermost ring must have the radius 100.")});
    checkRange(ring.points, limits::ringPoints, place.at("points"), problems);

    const auto sameColour = [&](const Ring& other) {
        return other.colour.compare(ring.colour, Qt::CaseInsensitive) == 0;
    };
    if (!hexColour.match(ring.colour).hasMatch())
        problems.append({place.at("colour"), Validation::tr("Write the colour in the form “#d7263d”.")});
    else if (std::any_of(rings.begin(), rings.begin() + index, sameColour))
        problems.append({place.at("colour"),
                         Validation::tr("Another ring has this colour. Give each its own."),
                         Problem::Severity::Warning});
    warnOfUnknownKeys(ring.extra, place, problems);
}

} // namespace

Problems validateDoors(const DoorsRules& rules)
{
    Problems problems;
    const Place section{Part::Doors};
    checkRange(rules.levels, limits::levels, section.at("levels"), problems);
    warnOfUnknownKeys(rules.extra, section, problems);
    if (!checkRange(rules.tokens.size(), limits::tokens, section.at("tokens"), problems))
        return problems;
    checkTokens(rules, problems);
    if (!checkRange(rules.doors.size(), limits::doors, section.at("doors"), problems))
        return problems;
    for (int index = 0; index < rules.doors.size(); ++index) {
        const Door& door = rules.doors[index];
        const Place place{Part::Door, index};
        checkPositive(door.value, place.at("value"), problems);
        if (tokenRank(rules, door.token) < 0) {
            problems.append({place.at("token"),
                             Validation::tr("The wheel has no token “%1”. Use the id of one that it has.")
                                 .arg(excerpt(door.token))});
        }
        warnOfUnknownKeys(door.extra, place, problems);
    }
    return problems;
}

Problems validateDarts(const DartsRules& rules)
{
    Problems problems;
    const Place section{Part::Darts};
    checkRange(rules.throws, limits::throws, section.at("throws"), problems);
    warnOfUnknownKeys(rules.extra, section, problems);
    if (checkRange(rules.rings.size(), limits::rings, section.at("rings"), problems)) {
        for (int index = 0; index < rules.rings.size(); ++index)
            checkRing(rules.rings, index, problems);
    }
    return problems;
}

Problems validateMillionaire(const MillionaireRules& rules)
{
    Problems problems;
    const Place section{Part::Millionaire};
    warnOfUnknownKeys(rules.extra, section, problems);
    for (const QString& lifeline : rules.lifelines) {
        if (lifeline != fiftyLifeline && lifeline != searchLifeline) {
            problems.append(
                {section.at("lifelines"),
                 //: “fifty” and “search” stay in English
                 Validation::tr("The lifeline “%1” is not known and is left out. Use “fifty” or “search”.")
                     .arg(excerpt(lifeline)),
                 Problem::Severity::Warning});
        }
    }
    if (!checkRange(rules.ladder.size(), limits::steps, section.at("ladder"), problems))
        return problems;
    for (int index = 0; index < rules.ladder.size(); ++index) {
        const Step& step = rules.ladder[index];
        const Place place{Part::Step, index};
        if (index == 0)
            checkPositive(step.value, place.at("value"), problems);
        else if (step.value <= rules.ladder[index - 1].value)
            problems.append(
                {place.at("value"), Validation::tr("Each step must be worth more than the one before.")});
        warnOfUnknownKeys(step.extra, place, problems);
    }
    return problems;
}

} // namespace fairground
