#include "editor/document/rules_edits.h"

#include "core/size_limits.h"
#include "games/doors/doors.h"

#include <algorithm>

namespace fairground {
namespace {

constexpr Amount largestAmount = wholeUnits(limits::amount);

template <typename Item>
bool mayRemove(const QList<Item>& items, int index, limits::Range range)
{
    return items.size() > range.least && index >= 0 && index < items.size();
}

QStringList spareDrawings(const DoorsRules& rules)
{
    QStringList spare = drawnTokens();
    spare.removeIf([&](const QString& id) { return tokenRank(rules, id) >= 0; });
    return spare;
}

Token& largestToken(DoorsRules& rules)
{
    return *std::max_element(rules.tokens.begin(), rules.tokens.end(),
                             [](const Token& one, const Token& other) { return one.share < other.share; });
}

QString spareColour(const DartsRules& rules)
{
    for (QString colour : {"#d7263d", "#0b7a5c", "#2450b8", "#8a2fc2", "#c75b12", "#0b6a87", "#b0267f"}) {
        if (std::none_of(rules.rings.begin(), rules.rings.end(),
                         [&](const Ring& ring) { return ring.colour.toLower() == colour; }))
            return colour;
    }
    return "#5b4636";
}

} // namespace

QStringList drawnTokens()
{
    return {"bronze", "silver", "gold", "emerald", "ruby", "diamond"};
}

QStringList tokenDrawings(const DoorsRules& rules)
{
    QStringList spare = spareDrawings(rules);
    QStringList drawings;
    for (const Token& token : rules.tokens) {
        if (drawnTokens().contains(token.id))
            drawings.append(token.id);
        else
            drawings.append(spare.isEmpty() ? QString() : spare.takeFirst());
    }
    return drawings;
}

void addDoor(DoorsRules& rules)
{
    if (rules.doors.size() >= limits::doors.most)
        return;
    const Amount last = rules.doors.isEmpty() ? 0 : rules.doors.last().value;
    const Amount rise = rules.doors.isEmpty() ? wholeUnits(100) : rules.doors.first().value;
    rules.doors.append({std::clamp(last + rise, Amount{1}, largestAmount),
                        rules.tokens.isEmpty() ? QString() : rules.tokens.last().id});
}

void removeDoor(DoorsRules& rules, int index)
{
    if (mayRemove(rules.doors, index, limits::doors))
        rules.doors.removeAt(index);
}

void addToken(DoorsRules& rules)
{
    if (rules.tokens.size() >= limits::tokens.most)
        return;
    Token added{spareDrawings(rules).first(), wheelStops};
    if (!rules.tokens.isEmpty()) {
        Token& largest = largestToken(rules);
        added.share = std::clamp(largest.share / 2, 1, wheelStops / 10);
        largest.share -= added.share;
    }
    const auto worthMore = [&](const Token& token) {
        return drawnTokens().indexOf(token.id) > drawnTokens().indexOf(added.id);
    };
    rules.tokens.insert(std::find_if(rules.tokens.cbegin(), rules.tokens.cend(), worthMore), added);
}

void removeToken(DoorsRules& rules, int index)
{
    if (!mayRemove(rules.tokens, index, limits::tokens))
        return;
    const Token removed = rules.tokens.takeAt(index);
    Token& heir = rules.tokens[qMin(qsizetype{index}, rules.tokens.size() - 1)];
    heir.share = std::clamp(heir.share + removed.share, 0, wheelStops);
    for (Door& door : rules.doors) {
        if (tokenRank(rules, door.token) < 0 && door.token == removed.id)
            door.token = heir.id;
    }
}

void setTokenId(DoorsRules& rules, int index, const QString& id)
{
    const DoorsRules before = rules;
    if (const int holder = tokenRank(rules, id); holder >= 0)
        rules.tokens[holder].id = before.tokens[index].id;
    rules.tokens[index].id = id;
    for (Door& door : rules.doors) {
        if (const int rank = tokenRank(before, door.token); rank >= 0)
            door.token = rules.tokens[rank].id;
    }
}

DoorsRules withWholeWheel(DoorsRules rules)
{
    qint64 total = 0;
    for (const Token& token : std::as_const(rules.tokens)) {
        if (token.share <= 0)
            return rules;
        total += token.share;
    }
    if (total == 0)
        return rules;
    int left = wheelStops;
    for (Token& token : rules.tokens) {
        token.share =
            qMax(1, qRound(static_cast<double>(token.share) * wheelStops / static_cast<double>(total)));
        left -= token.share;
    }
    largestToken(rules).share += left;
    return rules;
}

int bestBet(const DoorsRules& rules)
{
    for (int index = 0; index < rules.doors.size(); ++index) {
        const double value = expectedValue(rules, rules.doors[index]);
        const auto trails = [&](const Door& door) {
            const double other = expectedValue(rules, door);
            return value - other > qMax(qAbs(value), qAbs(other)) / 10;
        };
        if (std::count_if(rules.doors.begin(), rules.doors.end(), trails) == rules.doors.size() - 1)
            return index;
    }
    return -1;
}

void addRing(DartsRules& rules)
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

void removeRing(DartsRules& rules, int index)
{
    if (!mayRemove(rules.rings, index, limits::rings))
        return;
    rules.rings.removeAt(index);
    rules.rings.last().radius = boardRadius;
}

void dragRing(DartsRules& rules, int index, double radius)
{
    const int least = (index == 0 ? 0 : qMax(0, rules.rings[index - 1].radius)) / boardScale + 1;
    const int most = (rules.rings[index + 1].radius - 1) / boardScale;
    if (least <= most)
        rules.rings[index].radius = std::clamp(qRound(radius), least, most) * boardScale;
}

void resizeLadder(Ladder& ladder, int steps)
{
    ladder.resize(qMin(ladder.size(), qsizetype{steps}));
    while (ladder.size() < steps) {
        const Amount doubled = ladder.isEmpty() ? wholeUnits(100) : 2 * ladder.last().value;
        ladder.append(Step{std::clamp(doubled, Amount{1}, largestAmount)});
    }
}

} // namespace fairground
