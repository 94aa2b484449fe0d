#include "games/darts/darts.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class DartsTest : public QObject {
    Q_OBJECT

private slots:
    void theLineIsInside_data()
    {
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<int>("ring");
        QTest::newRow("centre") << QPoint(0, 0) << 0;
        QTest::newRow("on 20") << QPoint(12'000, -16'000) << 0;
        QTest::newRow("past 20") << QPoint(12'001, -16'000) << 1;
        QTest::newRow("on 60") << QPoint(-60'000, 0) << 1;
        QTest::newRow("past 60") << QPoint(-60'000, 1) << 2;
        QTest::newRow("on 100") << QPoint(28'000, 96'000) << 2;
        QTest::newRow("past 100") << QPoint(28'000, 96'001) << -1;
        QTest::newRow("corner") << QPoint(100'000, 100'000) << -1;
    }

    void theLineIsInside()
    {
        QFETCH(const QPoint, point);
        QTEST(ringAt(DartsNumbers(), point), "ring");
    }

    void aSeedGivesTheSameDartEverywhere()
    {
        const auto game = start("darts", setupOf({}, 7));
        QCOMPARE(play(*game, "throw"), "");
        const QJsonObject dart = replayState(*game)["dart"].toObject();
        QCOMPARE(dart["x"].toDouble(), -85.285);
        QCOMPARE(dart["y"].toDouble(), 25.844);
        QCOMPARE(dart["points"].toInt(), 10);
    }

    void endsAfterTheLastThrow()
    {
        const auto game = start("darts", setupOf({}));
        int total = 0;
        for (int left = 10; left > 0; --left) {
            QCOMPARE(replayState(*game)["throwsLeft"].toInt(), left);
            QCOMPARE(play(*game, "throw"), "");
            total += replayState(*game)["dart"].toObject()["points"].toInt();
        }
        QCOMPARE(game->seat().score, wholeUnits(total));
        QCOMPARE(play(*game, "throw"), "The game is over.");
    }

    void exactOdds()
    {
        const DartsNumbers rules = DartsNumbers();
        QCOMPARE(qRound(ringChance(rules, 0) * 10'000), 314);
        QCOMPARE(qRound(ringChance(rules, 1) * 10'000), 2513);
        QCOMPARE(qRound(ringChance(rules, 2) * 10'000), 5027);
        QCOMPARE(qRound(missChance(rules) * 10'000), 2146);
        QCOMPARE(qRound(expectedPoints(rules) * 100), 1162);
    }
};

FAIRGROUND_TEST(DartsTest)
#include "darts_test.moc"
