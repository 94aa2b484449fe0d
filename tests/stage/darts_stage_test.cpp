#include "core/translation.h"
#include "support/packs.h"
#include "support/stage.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

/// In board units from the centre, with y upward.
QPointF onBoard(const Stage& stage, const QString& name)
{
    const QPointF offset = (stage.box(name).center() - stage.box("board").center()) /
                           stage.property("board", "boardUnit").toDouble();
    return {offset.x(), -offset.y()};
}

} // namespace

class DartsStageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void playedToTheEnd_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::newRow("English") << "en" << QSize(1280, 720);
        QTest::newRow("Spanish, small") << "es" << QSize(1024, 600);
        QTest::newRow("Arabic, 4:3") << "ar" << QSize(1024, 768);
    }

    void playedToTheEnd()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        Stage stage({.game = "darts", .language = language, .seed = 7}, size);
        QCOMPARE(stage.box("score").center().x() < size.width() / 4.0, language == u"ar");
        QSet<bool> outcomes;
        for (int thrown = 1; thrown <= 10; ++thrown) {
            const QString before = stage.text("score");
            thrown % 2 == 0 ? stage.click("board") : stage.type(" ");
            QVERIFY(!stage.shows("message"));
            QCOMPARE(stage.text("score"), before);
            thrown == 1 ? stage.watch() : stage.skip();

            const QJsonObject dart = stage.state()["dart"].toObject();
            const QPointF landed(dart["x"].toDouble(), dart["y"].toDouble());
            const QString mark = QString("mark%1").arg(thrown);
            QVERIFY(QLineF(onBoard(stage, mark), landed).length() < 0.01);
            QVERIFY(QLineF(onBoard(stage, "dartTip"), landed).length() < 0.01);
            const bool hit = dart["ring"].toInt() > 0;
            outcomes.insert(hit);
            QCOMPARE(stage.property(mark, "color").value<QColor>(), QColor(hit ? "#ffe600" : "#000000"));
            QCOMPARE(stage.text("message") == QCoreApplication::translate("DartsSolo", "Good shot!"), hit);
            QCOMPARE(stage.text("score"), QLocale().toString(stage.state()["score"].toInt()));
            QCOMPARE(stage.shows("gameOver"), thrown == 10);

            const QStringList apart{"board", "title",      "score",  "message",
                                    "throw", "dartsRules", "result", "throwsLeft"};
            for (const QString& one : apart) {
                for (const QString& other : apart)
                    QVERIFY2(one == other || !stage.box(one).intersects(stage.box(other)),
                             qPrintable(one + " on " + other));
            }
            QCOMPARE(stage.misfits(), QStringList());
        }
        QCOMPARE(outcomes.size(), 2);
        QVERIFY(stage.shows("mark1"));
        const auto red = stage.property("score", "deep").value<QColor>();
        QVERIFY(red.red() > 2 * red.green());

        stage.type(" ");
        QVERIFY(stage.shows("gameOver"));
        stage.press(Qt::Key_Return);
        stage.press(Qt::Key_Return);
        QCOMPARE(stage.state()["throwsLeft"].toInt(), 10);
    }

    void aHitOnAYellowBoardIsNotYellow()
    {
        Pack pack = largestPack();
        pack.games.of<DartsNumbers>().rings[2].colour = "#ffdd00";
        Stage stage(pack, {.game = "darts", .seed = 7}, {1024, 600});
        stage.type("  ");
        QVERIFY(stage.state()["dart"].toObject()["ring"].toInt() > 0);
        QVERIFY(stage.property("mark1", "color").value<QColor>().blue() > 200);
        QCOMPARE(stage.misfits(), QStringList());
    }
};

FAIRGROUND_TEST(DartsStageTest)
#include "darts_stage_test.moc"
