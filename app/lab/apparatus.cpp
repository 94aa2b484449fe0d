#include "lab/apparatus.h"

#include "games/darts/darts.h"
#include "games/doors/doors.h"

#include <QMap>

namespace fairground {
namespace {

class Wheel : public Apparatus {
public:
    explicit Wheel(const DoorsRules& rules)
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
    std::vector<int> m_tokens; ///< Looked up, since ten million spins are too many to work each out.
};

/// Every way that the game can go, as a tree whose leaves are the outcomes.
class WholeGame : public Apparatus {
public:
    WholeGame(DoorsRules rules, Strategy strategy)
        : m_rules(std::move(rules)), m_strategy(std::move(strategy))
    {
        for (const Door& door : std::as_const(m_rules.doors)) {
            for (int stop = 1; stop <= wheelStops; ++stop)
                m_opens.push_back(opens(m_rules, tokenAt(m_rules, stop), door) ? 1 : 0);
        }
        grow(0, 0, Chance::of(1, 1), false);
        const QList<Amount> totals = m_totals.keys();
        chances = m_totals.values();
        std::ranges::transform(totals, std::back_inserter(measures.emplace_back()), inUnits);
        for (Fork& fork : m_forks)
            fork.outcome = static_cast<int>(totals.indexOf(fork.total));
    }

    int draw(Random& random, QList<int>* drawn) const override
    {
        const Fork* fork = m_forks.data();
        while (fork->door >= 0) {
            const int stop = spinWheel(random);
            if (drawn)
                drawn->append(stop);
            fork = &m_forks[fork->next.at(m_opens[fork->door * wheelStops + stop - 1])];
        }
        return fork->outcome;
    }

private:
    struct Fork {
        Amount total = 0;
        int door = -1;             ///< None where the game ends.
        std::array<int, 2> next{}; ///< After a loss, and after a win.
        int outcome = 0;
    };

    int grow(int played, Amount total, const Chance& chance, bool lost)
    {
        const int index = static_cast<int>(m_forks.size());
        m_forks.push_back({total});
        if (played == m_rules.levels || (m_strategy.stop == Strategy::Stop::AfterALoss && lost) ||
            (m_strategy.stop == Strategy::Stop::WhenAhead && total > 0)) {
            m_totals[total] = m_totals.value(total) + chance;
            return index;
        }
        const Door door = m_rules.doors[m_strategy.doors[played]];
        const int wins = openingStops(m_rules, door);
        m_forks[index].door = m_strategy.doors[played];
        for (const bool won : {false, true}) {
            if (const int stops = won ? wins : wheelStops - wins; stops > 0) {
                const int next = grow(played + 1, total + gain(m_rules, door, played + 1, won),
                                      chance * Chance::of(stops, wheelStops), !won);
                m_forks[index].next.at(won ? 1 : 0) = next;
            }
        }
        return index;
    }

    DoorsRules m_rules;
    Strategy m_strategy;
    std::vector<quint8> m_opens; ///< By door, and then by stop.
    std::vector<Fork> m_forks;
    QMap<Amount, Chance> m_totals;
};

class Board : public Apparatus {
public:
    explicit Board(const DartsRules& rules) : m_rules(rules)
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
    DartsRules m_rules;
};

} // namespace

double Apparatus::expected(int measure) const
{
    double sum = 0;
    for (qsizetype outcome = 0; outcome < chances.size(); ++outcome)
        sum += chances[outcome].value * measures[measure][outcome];
    return sum;
}

std::shared_ptr<const Apparatus> wheelApparatus(const DoorsRules& rules)
{
    return std::make_shared<Wheel>(rules);
}

std::shared_ptr<const Apparatus> gameApparatus(const DoorsRules& rules, const Strategy& strategy)
{
    return std::make_shared<WholeGame>(rules, strategy);
}

std::shared_ptr<const Apparatus> boardApparatus(const DartsRules& rules)
{
    return std::make_shared<Board>(rules);
}

} // namespace fairground
