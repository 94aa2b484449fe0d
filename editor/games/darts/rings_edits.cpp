#include "editor/games/darts/rings_edits.h"
#include "editor/games/rules_columns.h"

namespace fairground {
namespace {

QString spareColour(const DartsNumbers& rules)
{
    for (QString colour : {"#d7263d", "#0b7a5c", "#2450b8", "#8a2fc2", "#c75b12", "#0b6a87", "#b0267f"}) {
        if (std::ranges::none_of(rules.rings,
                                 [&](const Ring& ring) { return ring.colour.toLower() == colour; }))
            return colour;
    }
    return "#5b4636";
}

} // namespace

void addRing(DartsNumbers& rules)
{
    QList<Ring>& rings = rules.rings;
    if (rings.size() >= limits::rings.most)
        return;
    if (rings.isEmpty()) {
        rings.append({boardRadius, 10, spareColour(rules)});
        return;
    }
    const auto inner = [&](qsizetype index) { return index == 0 ? 0 : rings[index - 1].radius; };
    qsizetype widest = 0;
    for (qsizetype index = 1; index < rings.size(); ++index) {
        if (rings[index].radius - inner(index) >= rings[widest].radius - inner(widest))
            widest = index;
    }
    const int points =
        widest == 0 ? 2 * rings[0].points : (rings[widest - 1].points + rings[widest].points) / 2;
    const int radius = (inner(widest) + rings[widest].radius) / 2 / boardScale * boardScale;
    rings.insert(widest, {radius, std::clamp(points, 0, limits::ringPoints.most), spareColour(rules)});
}

void removeRing(DartsNumbers& rules, int index)
{
    if (!mayRemove(rules.rings, index, limits::rings))
        return;
    rules.rings.removeAt(index);
    rules.rings.last().radius = boardRadius;
}

void dragRing(DartsNumbers& rules, int index, double radius)
{
    const int least = (index == 0 ? 0 : qMax(0, rules.rings[index - 1].radius)) / boardScale + 1;
    const int most = (rules.rings[index + 1].radius - 1) / boardScale;
    if (least <= most)
        rules.rings[index].radius = std::clamp(qRound(radius), least, most) * boardScale;
}

} // namespace fairground
