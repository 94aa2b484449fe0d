#include "core/random.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

#include <random>

using namespace fairground;
using namespace fairground::test;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    /// The values come from a separate implementation of MT19937-64. Saved seeds depend on them.
    void sequenceIsPinned()
    {
        Random random(42);
        QList<int> draws;
        while (draws.size() < 6)
            draws.append(random.between(1, 1000));
        QCOMPARE(draws, QList<int>({407, 825, 451, 663, 382, 429}));
        QList<int> items{1, 2, 3, 4, 5, 6};
        random.shuffle(items);
        QCOMPARE(items, QList<int>({1, 4, 2, 3, 6, 5}));
    }

    void everyOrderIsEquallyLikely()
    {
        Random random(1);
        QHash<QList<int>, int> counts;
        for (int round = 0; round < 60'000; ++round) {
            QList<int> items{1, 2, 3};
            random.shuffle(items);
            ++counts[items];
        }
        QCOMPARE(counts.size(), 6);
        for (const int count : counts)
            QCOMPARE_LT(qAbs(count - 10'000), 400);
    }
};

FAIRGROUND_TEST(RandomTest)
#include "random_test.moc"
