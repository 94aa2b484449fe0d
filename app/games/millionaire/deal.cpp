#include "games/millionaire/deal.h"

#include "questions/choice/option_order.h"

#include <QCryptographicHash>
#include <QHash>

#include <algorithm>
#include <numeric>

namespace fairground {
namespace {

constexpr int difficulties = static_cast<int>(difficultyNames.size());

QList<int> drawByDifficulty(const GameSetup& setup, int steps, Random& random)
{
    const QList<QList<int>> queues = queueUp(setup, random);
    QList<qsizetype> wanted(difficulties, 0);
    for (int step = 0; step < steps; ++step)
        wanted[static_cast<int>(difficultyAt(step, steps))] += setup.players;

    const QList<qsizetype> taken = shareOut(wanted, {queues[0].size(), queues[1].size(), queues[2].size()});
    QList<int> drawn;
    for (int level = 0; level < difficulties; ++level)
        drawn += queues[level].first(taken[level]);
    return drawn;
}

} // namespace

QString questionKey(const Question& question)
{
    const QByteArray hash =
        QCryptographicHash::hash(questionIdentity(question).toUtf8(), QCryptographicHash::Sha1);
    return QString::fromLatin1(hash.first(6).toHex());
}

Difficulty difficultyAt(int step, int steps)
{
    return static_cast<Difficulty>(step * difficulties / steps);
}

QList<QList<int>> queueUp(const GameSetup& setup, Random& random)
{
    QHash<QString, qsizetype> lastAsked;
    for (qsizetype when = 0; when < setup.asked.size(); ++when)
        lastAsked.insert(setup.asked[when], when);

    const QList<Question>& questions = setup.pack.questions;
    QList<qsizetype> askedAt(questions.size(), -1);
    QList<QList<int>> queues(difficulties);
    for (const int index : setup.playable) {
        queues[static_cast<int>(questions[index].difficulty.value_or(Difficulty::Medium))].append(index);
        if (!lastAsked.isEmpty())
            askedAt[index] = lastAsked.value(questionKey(questions[index]), -1);
    }
    for (QList<int>& queue : queues) {
        random.shuffle(queue);
        std::stable_sort(queue.begin(), queue.end(),
                         [&](int left, int right) { return askedAt[left] < askedAt[right]; });
    }
    return queues;
}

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

QList<int> dealQuestions(const GameSetup& setup, int steps, Random& random)
{
    const QList<int> drawn =
        setup.pack.millionaire.shuffleQuestions ? drawByDifficulty(setup, steps, random) : setup.playable;
    QList<int> dealt;
    for (int turn = 0; turn < steps * setup.players; ++turn)
        dealt.append(drawn[turn % drawn.size()]);
    return dealt;
}

QList<int> orderOptions(const Question& question, bool shuffle, Random& random)
{
    QList<int> order(question.options.size());
    std::iota(order.begin(), order.end(), 0);
    if (!shuffle || question.lockOrder)
        return order;
    const auto pinned = [&](int option) { return question.options[option].pinned; };
    QList<int> loose = order;
    loose.removeIf(pinned);
    random.shuffle(loose);
    for (int& option : order) {
        if (!pinned(option))
            option = loose.takeFirst();
    }
    return order;
}

QList<int> orderOptionsSafely(const Question& question, bool shuffle, Random& random)
{
    if (shuffle && !question.lockOrder && trueOption(question) == 1)
        return {1, 0};
    Question prepared = question;
    prepareForShuffling(prepared);
    return orderOptions(prepared, shuffle, random);
}

} // namespace fairground
