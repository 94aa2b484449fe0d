#include "games/darts/darts.h"

#include "core/checks.h"
#include "core/json_fields.h"
#include "core/json_output.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <numbers>

namespace fairground {
namespace {

struct Darts {
    Q_DECLARE_TR_FUNCTIONS(Darts)
};

constexpr qint64 squared(qint64 length)
{
    return length * length;
}

double chanceWithin(int radius)
{
    return std::numbers::pi * static_cast<double>(squared(radius)) / (4.0 * squared(boardRadius));
}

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

GameKind DartsNumbers::kind()
{
    return {.id = "darts",
            .section = &dartsPart,
            //: The name of a game
            .title = [] { return Darts::tr("Darts"); },
            .moves = {{"throw"}},
            .phoneWords = {QT_TRANSLATE_NOOP("Phone", "Throw the dart!")},
            .scoresPoints = true};
}

Odds DartsNumbers::odds(const QString& /*currency*/, int /*questions*/) const
{
    QJsonArray ringOdds;
    QStringList lines;
    for (int index = 0; index < rings.size(); ++index) {
        const double chance = ringChance(*this, index);
        ringOdds.append(QJsonObject{{"radius", inBoardUnits(rings[index].radius)},
                                    {"points", rings[index].points},
                                    {"chance", chance}});
        lines.append(Darts::tr("Ring %L1 (scores %L2): %L3%")
                         .arg(index + 1)
                         .arg(rings[index].points)
                         .arg(100 * chance, 0, 'f', 2));
    }
    const double expected = expectedPoints(*this);
    //: The chance of missing the board
    lines.append(Darts::tr("Miss: %L1%").arg(100 * missChance(*this), 0, 'f', 2));
    lines.append(Darts::tr("Expected points: %L1 a throw, %L2 a game")
                     .arg(expected, 0, 'f', 2)
                     .arg(expected * throws, 0, 'f', 2));
    return {{{"throws", throws},
             {"rings", ringOdds},
             {"miss", missChance(*this)},
             {"expectedPerThrow", expected},
             {"expectedPerGame", expected * throws}},
            lines};
}

QPoint landing(Random& random)
{
    // Two statements, since compilers evaluate arguments in different orders.
    const int x = random.between(-boardRadius, boardRadius);
    const int y = random.between(-boardRadius, boardRadius);
    return {x, y};
}

int ringAt(const DartsNumbers& rules, QPoint point)
{
    const qint64 distanceSquared = squared(point.x()) + squared(point.y());
    for (int index = 0; index < rules.rings.size(); ++index) {
        if (distanceSquared <= squared(rules.rings[index].radius))
            return index;
    }
    return -1;
}

double ringChance(const DartsNumbers& rules, int ring)
{
    return chanceWithin(rules.rings[ring].radius) -
           (ring == 0 ? 0 : chanceWithin(rules.rings[ring - 1].radius));
}

double missChance(const DartsNumbers& rules)
{
    return 1 - chanceWithin(rules.rings.last().radius);
}

double expectedPoints(const DartsNumbers& rules)
{
    double points = 0;
    for (int index = 0; index < rules.rings.size(); ++index)
        points += ringChance(rules, index) * rules.rings[index].points;
    return points;
}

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
