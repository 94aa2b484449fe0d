#include "editor/games/doors/doors_edits.h"
#include "editor/games/rules_columns.h"

namespace fairground {
namespace {

Token& largestToken(DoorsNumbers& rules)
{
    return *std::max_element(rules.tokens.begin(), rules.tokens.end(),
                             [](const Token& one, const Token& other) { return one.share < other.share; });
}

} // namespace

void addDoor(DoorsNumbers& rules)
{
    if (rules.doors.size() >= limits::doors.most)
        return;
    const Amount last = rules.doors.isEmpty() ? 0 : rules.doors.last().value;
    const Amount rise = rules.doors.isEmpty() ? wholeUnits(100) : rules.doors.first().value;
    rules.doors.append({std::clamp(last + rise, Amount{1}, wholeUnits(limits::amount)),
                        rules.tokens.isEmpty() ? QString() : rules.tokens.last().id});
}

void removeDoor(DoorsNumbers& rules, int index)
{
    if (mayRemove(rules.doors, index, limits::doors))
        rules.doors.removeAt(index);
}

void addToken(DoorsNumbers& rules)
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

void removeToken(DoorsNumbers& rules, int index)
{
    if (!mayRemove(rules.tokens, index, limits::tokens))
        return;
    const Token removed = rules.tokens.takeAt(index);
    Token& neighbour = rules.tokens[qMin(qsizetype{index}, rules.tokens.size() - 1)];
    neighbour.share = std::clamp(neighbour.share + removed.share, 0, wheelStops);
    for (Door& door : rules.doors) {
        if (tokenRank(rules, door.token) < 0 && door.token == removed.id)
            door.token = neighbour.id;
    }
}

void setTokenId(DoorsNumbers& rules, int index, const QString& id)
{
    const DoorsNumbers before = rules;
    if (const int holder = tokenRank(rules, id); holder >= 0)
        rules.tokens[holder].id = before.tokens[index].id;
    rules.tokens[index].id = id;
    for (Door& door : rules.doors) {
        if (const int rank = tokenRank(before, door.token); rank >= 0)
            door.token = rules.tokens[rank].id;
    }
}

DoorsNumbers withWholeWheel(DoorsNumbers rules)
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

int bestBet(const DoorsNumbers& rules)
{
    for (int index = 0; index < rules.doors.size(); ++index) {
        const double value = expectedValue(rules, rules.doors[index]);
        const auto trails = [&](const Door& door) {
            const double other = expectedValue(rules, door);
            return value - other > qMax(qAbs(value), qAbs(other)) / 10;
        };
        if (std::ranges::count_if(rules.doors, trails) == rules.doors.size() - 1)
            return index;
    }
    return -1;
}

} // namespace fairground
