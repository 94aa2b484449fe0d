#include "lab/trial_model.h"

#include "core/amount.h"
#include "games/darts/darts.h"
#include "games/doors/doors.h"

#include <QMap>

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

class Wheel : public TrialModel {
public:
    explicit Wheel(const DoorsNumbers& rules)
    {
        for (const Token& token : rules.tokens)
            chances.append(Chance::of(token.share, wheelStops));
        for (const Door& door : rules.doors) {
            QList<double>& gains = measures.emplace_back();
            for (int rank = 0; rank < rules.tokens.size(); ++rank)
                gains.append(inUnits(gain(rules, door, 1, opens(rules, rank, door))));
        }
        for (int stop = 1; stop <= wheelStops; ++stop)
            m_tokens.push_back(tokenAt(rules, stop));
    }

    int draw(Random& random, QList<int>* drawn) const override
    {
        const int stop = spinWheel(random);
        if (drawn)
            drawn->append(stop);
        return m_tokens[stop - 1];
    }

private:
    std::vector<int> m_tokens; ///< By stop. A table, since ten million spins must be fast.
};

/// Every way that the game can go, as a tree whose leaves are the outcomes.
class WholeGame : public TrialModel {
public:
    WholeGame(DoorsNumbers rules, Strategy strategy)
        : m_rules(std::move(rules)), m_strategy(std::move(strategy))
    {
        for (const int door : std::as_const(m_strategy.doors)) {
            for (int stop = 1; stop <= wheelStops; ++stop)
                m_opens.push_back(opens(m_rules, tokenAt(m_rules, stop), m_rules.doors.at(door)) ? 1 : 0);
        }
        addNodes(root, 0, 0, Chance::of(1, 1));
        const QList<Amount> totals = m_totals.keys();
        chances = m_totals.values();
        std::ranges::transform(totals, std::back_inserter(measures.emplace_back()), inUnits);
        m_outcomes.resize(m_ends.lastKey() + 1, -1);
        for (const auto& [node, total] : m_ends.asKeyValueRange())
            m_outcomes[node] = static_cast<int>(totals.indexOf(total));
    }

    int draw(Random& random, QList<int>* drawn) const override
    {
        size_t node = root;
        for (const quint8* level = m_opens.data(); m_outcomes[node] < 0; level += wheelStops) {
            const int stop = spinWheel(random);
            if (drawn)
                drawn->append(stop);
            node = 2 * node + level[stop - 1];
        }
        return m_outcomes[node];
    }

private:
    /// From node n a loss leads to 2n, and a win to 2n + 1.
    static constexpr size_t root = 1;

    void addNodes(size_t node, int played, Amount total, const Chance& chance)
    {
        const bool lost = node % 2 == 0;
        if (played == m_rules.levels || (m_strategy.stop == Strategy::Stop::AfterALoss && lost) ||
            (m_strategy.stop == Strategy::Stop::WhenAhead && total > 0)) {
            m_totals[total] = m_totals.value(total) + chance;
            m_ends.insert(node, total);
            return;
        }
        const Door door = m_rules.doors[m_strategy.doors[played]];
        const int wins = openingStops(m_rules, door);
        for (const bool won : {false, true}) {
            if (const int stops = won ? wins : wheelStops - wins; stops > 0) {
                addNodes(2 * node + (won ? 1 : 0), played + 1, total + gain(m_rules, door, played + 1, won),
                         chance * Chance::of(stops, wheelStops));
            }
        }
    }

    DoorsNumbers m_rules;
    Strategy m_strategy;
    std::vector<quint8> m_opens; ///< By level, and then by stop.
    std::vector<int> m_outcomes; ///< By node, and -1 where the game goes on.
    QMap<size_t, Amount> m_ends;
    QMap<Amount, Chance> m_totals;
};

class Board : public TrialModel {
public:
    explicit Board(const DartsNumbers& rules) : m_rules(rules)
    {
        constexpr qint64 square = qint64{4} * boardRadius * boardRadius;
        QList<double> points;
        qint64 inner = 0;
        for (int ring = 0; ring < rules.rings.size(); ++ring) {
            const qint64 outer = rules.rings[ring].radius;
            chances.append(
                {ringChance(rules, ring), Ratio(), Ratio::of(outer * outer - inner * inner, square)});
            points.append(rules.rings[ring].points);
            inner = outer;
        }
        chances.append({missChance(rules), Ratio{1, 1}, Ratio{-1, 4}});
        measures = {points << 0, QList<double>(rules.rings.size(), 4) << 0};
    }

    int draw(Random& random, QList<int>* drawn) const override
    {
        const QPoint point = landing(random);
        if (drawn)
            *drawn << point.x() << point.y();
        const int ring = ringAt(m_rules, point);
        return ring < 0 ? static_cast<int>(m_rules.rings.size()) : ring;
    }

private:
    DartsNumbers m_rules;
};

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

double TrialModel::expected(int measure) const
{
    double sum = 0;
    for (qsizetype outcome = 0; outcome < chances.size(); ++outcome)
        sum += chances[outcome].value * measures[measure][outcome];
    return sum;
}

std::shared_ptr<const TrialModel> wheelModel(const DoorsNumbers& rules)
{
    return std::make_shared<Wheel>(rules);
}

std::shared_ptr<const TrialModel> gameModel(const DoorsNumbers& rules, const Strategy& strategy)
{
    return std::make_shared<WholeGame>(rules, strategy);
}

std::shared_ptr<const TrialModel> boardModel(const DartsNumbers& rules)
{
    return std::make_shared<Board>(rules);
}

} // namespace fairground
