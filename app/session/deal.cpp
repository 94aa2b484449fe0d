#include "session/deal.h"

#include <algorithm>
#include <numeric>

namespace fairground {
namespace {

constexpr int sparesOfEachDifficulty = 8;

constexpr int difficulties = static_cast<int>(difficultyNames.size());

using Queues = QList<QList<int>>;

/// The playable questions of each difficulty: the unasked at random, and then those asked longest ago.
Queues queueUp(const GameSetup& setup, Random& random)
{
    QHash<QString, qsizetype> lastAsked;
    for (qsizetype when = 0; when < setup.asked.size(); ++when)
        lastAsked.insert(setup.asked[when], when);

    const QList<Question>& questions = setup.pack.questions;
    QList<qsizetype> askedAt(questions.size(), -1);
    Queues queues(difficulties);
    for (const int index : setup.playable) {
        queues[hardness(questions[index])].append(index);
        if (!lastAsked.isEmpty())
            askedAt[index] = lastAsked.value(idOf(questions[index]), -1);
    }
    for (QList<int>& queue : queues) {
        random.shuffle(queue);
        std::stable_sort(queue.begin(), queue.end(),
                         [&](int left, int right) { return askedAt[left] < askedAt[right]; });
    }
    return queues;
}

/// How much to take from each difficulty's stock. Each serves its own needs before it lends to a neighbour
/// that has run out.
QList<qsizetype> shareOut(QList<qsizetype> wanted, const QList<qsizetype>& stock)
{
    QList<qsizetype> taken(difficulties, 0);
    for (const int offset : {0, -1, 1, -2, 2}) {
        for (int level = qMax(0, -offset); level < qMin(difficulties, difficulties - offset); ++level) {
            const int lender = level + offset;
            const qsizetype count = qMin(wanted[level], stock[lender] - taken[lender]);
            wanted[level] -= count;
            taken[lender] += count;
        }
    }
    return taken;
}

/// The questions of these rounds, from easy to hard. They go to the back of their queues.
QList<int> draw(Queues& queues, int rounds, int teams)
{
    QList<qsizetype> wanted(queues.size(), 0);
    for (int round = 0; round < rounds; ++round)
        ++wanted[static_cast<int>(difficultyAt(round, rounds))];
    QList<qsizetype> whole;
    for (const QList<int>& queue : queues)
        whole.append(queue.size() / teams);
    QList<qsizetype> taken = shareOut(wanted, whole);
    qsizetype missing = qsizetype{rounds} * teams;
    for (qsizetype& count : taken) {
        count *= teams;
        missing -= count;
    }

    // What is left makes mixed rounds. Medium goes with either end, and easy with hard only if it must.
    const auto left = [&](int level) { return queues[level].size() - taken[level]; };
    for (const int level : left(2) > left(0) ? std::array{1, 2, 0} : std::array{1, 0, 2}) {
        const qsizetype count = qMin(missing, left(level));
        taken[level] += count;
        missing -= count;
    }

    QList<int> drawn;
    for (int level = 0; level < queues.size(); ++level) {
        QList<int>& queue = queues[level];
        drawn += queue.first(taken[level]);
        std::rotate(queue.begin(), queue.begin() + taken[level], queue.end());
    }
    return drawn;
}

QList<int> loads(const Pack& pack, const QList<int>& turns, int teams)
{
    QList<int> sums(teams, 0);
    for (qsizetype turn = 0; turn < turns.size(); ++turn)
        sums[turn % teams] += hardness(pack.questions[turns[turn]]);
    return sums;
}

/// Reorders each round, the most mixed first, so that the others can make up for it.
void balance(const Pack& pack, QList<int>& turns, int teams, Random& random)
{
    const auto hardnessAt = [&](qsizetype turn) { return hardness(pack.questions[turns[turn]]); };
    QList<int> sums(teams, 0);
    for (const int spread : {2, 1}) {
        for (qsizetype start = 0; start < turns.size(); start += teams) {
            QList<int> round = turns.mid(start, teams);
            std::stable_sort(round.begin(), round.end(), [&](int left, int right) {
                return hardness(pack.questions[left]) > hardness(pack.questions[right]);
            });
            if (hardness(pack.questions[round.first()]) - hardness(pack.questions[round.last()]) != spread)
                continue;
            QList<int> seats(teams);
            std::iota(seats.begin(), seats.end(), 0);
            random.shuffle(seats);
            std::stable_sort(seats.begin(), seats.end(),
                             [&](int left, int right) { return sums[left] < sums[right]; });
            for (const int seat : std::as_const(seats)) {
                turns[start + seat] = round.takeFirst();
                sums[seat] += hardnessAt(start + seat);
            }
        }
    }
}

} // namespace

Deal dealRounds(const GameSetup& setup, int teams, int rounds, Random& random)
{
    const int fit = static_cast<int>(setup.playable.size()) / teams;
    Queues queues = queueUp(setup, random);
    Deal deal;
    if (fit == 0 || !setup.pack.shuffling().questions) {
        for (int turn = 0; turn < rounds * teams; ++turn)
            deal.turns.append(setup.playable[turn % setup.playable.size()]);
    } else {
        for (int dealt = 0; dealt < rounds; dealt += fit)
            deal.turns += draw(queues, qMin(fit, rounds - dealt), teams);
        balance(setup.pack, deal.turns, teams, random);
    }
    const QSet<int> dealt(deal.turns.cbegin(), deal.turns.cend());
    for (QList<int>& queue : queues) {
        queue.removeIf([&](int question) { return dealt.contains(question); });
        deal.spares += queue.mid(0, sparesOfEachDifficulty);
    }
    return deal;
}

bool isEven(const Pack& pack, const QList<int>& turns, int teams)
{
    const QList<int> sums = loads(pack, turns, teams);
    return sums.count(sums.first()) == teams;
}

} // namespace fairground
