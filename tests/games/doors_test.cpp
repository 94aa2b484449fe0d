#include "games/doors/doors.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class DoorsTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Session> spinning(const QList<int>& stops, const Pack& pack = {})
    {
        return start("doors", setupOf(pack, seedThatSpins(stops)));
    }

private slots:
    void workedExample()
    {
        const auto game = start("doors", setupOf({}, workedExampleSeed));
        QCOMPARE(play(*game, "door 1, keep, spin"), "");
        QCOMPARE(replayState(*game)["percent"].toDouble(), 81.0);
        QCOMPARE(replayState(*game)["token"].toString(), "gold");
        QCOMPARE(game->seat().score, wholeUnits(100));
        QCOMPARE(play(*game, "next, door 3, change 1, spin"), "");
        QCOMPARE(replayState(*game)["percent"].toDouble(), 74.6);
        QCOMPARE(replayState(*game)["token"].toString(), "gold");
        QCOMPARE(replayState(*game)["change"].toInt(), 200);
        QCOMPARE(play(*game, "quit"), "");
        QVERIFY(game->isOver());
        QCOMPARE(game->seat().score, wholeUnits(300));
    }

    void drawsOnTheBorders_data()
    {
        QTest::addColumn<int>("stop");
        QTest::addColumn<QString>("token");
        QTest::addColumn<int>("doorsOpened");
        QTest::newRow("0.1") << 1 << "silver" << 1;
        QTest::newRow("60.0") << 600 << "silver" << 1;
        QTest::newRow("60.1") << 601 << "gold" << 2;
        QTest::newRow("90.0") << 900 << "gold" << 2;
        QTest::newRow("90.1") << 901 << "diamond" << 3;
        QTest::newRow("100.0") << 1000 << "diamond" << 3;
    }

    void drawsOnTheBorders()
    {
        QFETCH(const int, stop);
        QFETCH(const int, doorsOpened);
        for (int door = 1; door <= 3; ++door) {
            const auto game = spinning({stop});
            QCOMPARE(play(*game, QString("door %1, keep, spin").arg(door)), "");
            QTEST(replayState(*game)["token"].toString(), "token");
            QCOMPARE(replayState(*game)["won"].toBool(), door <= doorsOpened);
            QCOMPARE(game->seat().score, wholeUnits(door <= doorsOpened ? 100 : -100) * door);
        }
    }

    void noQuittingFromThePickUntilTheWheelStops()
    {
        const auto game = spinning({1});
        for (const char* action : {"door 2", "change 1"}) {
            QCOMPARE(play(*game, action), "");
            QVERIFY(game->game().refuseToStop());
            QVERIFY(play(*game, "quit").contains(u"no quitting"));
        }
        QVERIFY(play(*game, "change 2").contains(u"not possible"));
        QCOMPARE(play(*game, "spin, quit"), "");
    }

    void endsWithTheLastSpin()
    {
        const auto game = spinning({});
        QCOMPARE(play(*game, "door 1, keep, spin, next, door 1, keep, spin, next, door 1, keep"), "");
        QVERIFY(!game->isOver());
        QCOMPARE(play(*game, "spin"), "");
        QVERIFY(game->isOver());
        QCOMPARE(game->seat().score, wholeUnits(600));
        QCOMPARE(replayState(*game)["results"].toArray().size(), 3);
    }

    void theShortFormCostsNothing()
    {
        Pack pack;
        pack.games.of<DoorsNumbers>().levels = 1;
        pack.games.of<DoorsNumbers>().lossCosts = false;
        const auto game = spinning({1}, pack);
        QCOMPARE(play(*game, "door 3, keep, spin"), "");
        QVERIFY(game->isOver());
        QCOMPARE(game->seat().score, 0);
        QCOMPARE(expectedValue(pack.games.of<DoorsNumbers>(), pack.games.of<DoorsNumbers>().doors[2]), 30.0);
    }

    void exactOdds()
    {
        const DoorsNumbers rules = DoorsNumbers();
        const QList<std::pair<int, double>> expected{{1000, 100}, {400, -40}, {100, -240}};
        for (int door = 0; door < 3; ++door) {
            QCOMPARE(openingStops(rules, rules.doors[door]), expected[door].first);
            QCOMPARE(expectedValue(rules, rules.doors[door]), expected[door].second);
        }
    }
};

FAIRGROUND_TEST(DoorsTest)
#include "doors_test.moc"
