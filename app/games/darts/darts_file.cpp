// The numbers of Darts in a pack's file, and what makes them valid.

#include "core/checks.h"
#include "core/json_fields.h"
#include "core/json_output.h"
#include "games/darts/darts.h"

#include <QRegularExpression>

namespace fairground {
namespace {

void checkRing(const QList<Ring>& rings, int index, Problems& problems)
{
    static const QRegularExpression hexColour("\\A#[0-9a-fA-F]{6}\\z");
    const Ring& ring = rings[index];
    const Place place = Place::in(ringPart, index);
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

void DartsNumbers::read(JsonFields& fields)
{
    throws = fields.integer("throws", throws);
    fields.list("rings", Place::in(ringPart), rings, [](JsonFields& item, Ring& ring) {
        ring.radius = static_cast<int>(item.scaled("radius", 3, limits::length));
        if (!item.has("points"))
            item.addError("points", JsonFields::tr("This is missing. Give the ring its points."));
        ring.points = item.integer("points", 0);
        ring.colour = item.string("colour");
    });
}

void DartsNumbers::write(JsonOutput& json) const
{
    json.value("throws", throws).list("rings", rings, [&](const Ring& ring) {
        json.value("radius", inBoardUnits(ring.radius))
            .value("points", ring.points)
            .string("colour", ring.colour);
    });
}

Problems DartsNumbers::check() const
{
    Problems problems;
    const Place section = Place::in(dartsPart);
    checkRange(throws, limits::throws, section.at("throws"), problems);
    warnOfUnknownKeys(extra, section, problems);
    if (checkRange(rings.size(), limits::rings, section.at("rings"), problems)) {
        for (int index = 0; index < rings.size(); ++index)
            checkRing(rings, index, problems);
    }
    return problems;
}

} // namespace fairground
