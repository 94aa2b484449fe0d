// The lab with real input, and each of its screens.
#include "lab/charts.h"
#include "pack/pack_file.h"
#include "support/imports.h"
#include "support/match_stage.h"
#include "support/packs.h"
#include "support/screen_checks.h"
#include "support/stage_inspection.h"
#include "support/suite.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

Lab& labOf(Stage& stage)
{
    return *stage.app().stageController().lab();
}

int trialsOf(Stage& stage)
{
    return labOf(stage).chart().trials;
}

void run(Stage& stage, int trials)
{
    stage.click("run" + QString::number(trials));
    QTRY_VERIFY_WITH_TIMEOUT(!labOf(stage).running(), 60'000);
}

void enter(Stage& stage, const QString& field, const QString& text)
{
    stage.click(field + "Field");
    QTRY_COMPARE(stage.property(field + "FieldInput", "selectedText"),
                 stage.property(field + "FieldInput", "text"));
    stage.type(text);
}

void saveAs(Stage& stage, const QString& button, const QString& name)
{
    stage.click(button);
    QTRY_VERIFY(QApplication::activeModalWidget());
    QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit")->setText(stage.path(name));
    qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
    stage.window().requestActivate();
    QCOMPARE(stage.text("sheetTitle"), "The file is saved");
    stage.click("noticeNo");
}

} // namespace

class LabStageTest : public ScreenChecks {
    Q_OBJECT

protected:
    void tour(Stage& stage, const Pack& pack, const std::function<void(const QString&)>& visit) override
    {
        const auto at = [&](const QString& screen) {
            stage.settle();
            visit("lab-" + screen);
        };
        stage.drop(QUrl::fromLocalFile(writeFile(stage.path("1.fairpack"), writePack(pack))));
        stage.click("doorsLab");
        stage.click("guess1More");
        at("predict");
        stage.click("changeProps");
        at("wheel");
        stage.click("labDone");
        stage.click("beginTrials");
        clickAndSkip(stage, "once");
        stage.click("reveal");
        at("tokens");
        stage.click("doorsPage");
        at("doors");
        stage.click("totalsPage");
        stage.click("strategy");
        stage.click("stopping2");
        at("strategy");
        stage.click("stopping1");
        stage.click("labDone");
        stage.click("guess2More");
        stage.click("beginTrials");
        run(stage, 1'000'000);
        stage.click("reveal");
        stage.click("fractions");
        at("totals");
        stage.click("home");
        stage.click("noticeYes");

        stage.click("dartsLab");
        stage.click("changeProps");
        at("board");
        stage.click("labDone");
        stage.click("seed");
        at("seed");
        stage.click("labDone");
        stage.click("beginTrials");
        stage.click("reveal");
        clickAndSkip(stage, "once");
        at("rings");
        stage.click("piPage");
        run(stage, 10'000'000);
        at("pi");
    }

private slots:
    void theLargestPackFits()
    {
        Stage stage;
        expectOfEveryScreen(stage, largestPack(), [&] { return unreadable(stage); });
    }

    void aClassPredictsSpinsAndCompares()
    {
        Stage stage({.seed = workedExampleSeed});
        stage.click("doorsLab");
        QVERIFY(!stage.shows("once") && !stage.shows("reveal"));
        enter(stage, "guess1", "half");
        stage.click("beginTrials");
        QVERIFY(stage.text("invitation").startsWith("Type"));
        enter(stage, "guess1", "1/2");
        stage.click("beginTrials");
        QCOMPARE(labOf(stage).page().labRun.guesses, (QMap<int, int>{{0, 5000}}));

        stage.press(Qt::Key_Space);
        QVERIFY(stage.animating() && trialsOf(stage) == 0);
        stage.watch();
        QCOMPARE(stage.text("tokenName"), "Gold");
        QCOMPARE(stage.text("observed2"), "100.00%");
        QCOMPARE(stage.text("exact2"), "?");
        QVERIFY(stage.property("wheelFace", "marks").toStringList().isEmpty());
        run(stage, 1000);
        stage.click("reveal");
        stage.click("fractions");
        QVERIFY(stage.text("observed2").endsWith("/1,001"));
        QCOMPARE(stage.text("exact2"), "3/10");
        QVERIFY(qAbs(stage.box("exactBar1").width() - 2 * stage.box("exactBar2").width()) <= 1);

        stage.press(Qt::Key_Escape);
        stage.click("noticeNo");
        stage.click("reset");
        QVERIFY(trialsOf(stage) == 0 && stage.shows("beginTrials") && stage.text("guess1Field") == u"50%");
        stage.click("undo");
        QVERIFY(stage.text("observed2").endsWith("/1,001") && stage.text("exact2") == u"3/10");
        stage.click("reset");
        QTest::keyClick(&stage.window(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(trialsOf(stage), 1001);
    }

    void buttonsThatAppearBesideThePointerAreNotLit()
    {
        Stage stage({.language = "ar"});
        stage.click("doorsLab");
        stage.click("beginTrials");
        stage.settle();
        for (const char* name : {"counts", "fractions", "percent", "reveal", "saveTable"})
            QVERIFY2(!stage.property(name, "lit").toBool(), name);
        QTest::mouseMove(&stage.window(), stage.box("reveal").center().toPoint());
        QTRY_VERIFY(stage.property("reveal", "lit").toBool());
    }

    void aWholeGameSpinsOnceForEachLevel()
    {
        Stage stage({.seed = workedExampleSeed});
        stage.click("doorsLab");
        stage.click("totalPage");
        stage.click("once");
        stage.skip();
        // The wheel stops at 81.0 and 74.6, and door 2 opens both times.
        QCOMPARE(stage.text("caption"), "Total: $200");
        stage.skip();
        QCOMPARE(stage.text("caption"), "Total: $600");
        QCOMPARE(trialsOf(stage), 0);
        stage.skip();
        QCOMPARE(trialsOf(stage), 1);
        QCOMPARE("Total: " + stage.text("observed1"), stage.text("caption") + ".00");
    }

    void aSeedRepeatsAnExperimentOnAChangedBoard()
    {
        Stage stage;
        stage.click("dartsLab");
        stage.click("changeProps");
        enter(stage, "radius1", "70");
        stage.click("labDone");
        QVERIFY(stage.text("labNote").startsWith("Each ring must be larger"));
        enter(stage, "radius1", "50");
        stage.click("labDone");
        stage.click("seed");
        enter(stage, "seed", "42");
        stage.click("labDone");
        QStringList results;
        for (int round = 0; round < 2; ++round) {
            stage.click("beginTrials");
            const QImage bare = stage.window().grabWindow().copy(stage.box("cloud").toRect());
            run(stage, 1000);
            QVERIFY(stage.window().grabWindow().copy(stage.box("cloud").toRect()) != bare);
            stage.click("reveal");
            QCOMPARE(stage.text("exact1"), "19.63%");
            results.append(stage.text("chartSubtitle") + stage.text("observed1") + stage.text("observed4"));
            stage.click("reset");
        }
        stage.click("pointsPage");
        run(stage, 10);
        stage.click("seed");
        enter(stage, "seed", "42");
        stage.click("labDone");
        QCOMPARE(trialsOf(stage), 0);
        QVERIFY(results[0] == results[1] && results[0].startsWith("1,000 throws · seed 42"));
        QCOMPARE(stage.app().stageController().current().pack.games.of<DartsNumbers>(), DartsNumbers());
    }

    void theTableAndTheChartAreSaved()
    {
        NEED_TOOL("soffice");
        Stage stage;
        stage.click("dartsLab");
        stage.click("guess4More");
        stage.click("beginTrials");
        run(stage, 100);
        stage.click("reveal");
        saveAs(stage, "saveTable", "table");
        saveAs(stage, "saveChart", "chart 1.5");

        convertWithLibreOffice({stage.path("table.xlsx")}, "csv:Text - txt - csv (StarCalc):44,34,76");
        const QStringList lines = QString::fromUtf8(readFile(stage.path("table.csv"))).split(u'\n');
        const int misses = labOf(stage).page().labRun.experiment.counts().last();
        QCOMPARE(lines.first(), "Outcome,Observed,Count,Prediction,Theory,As a fraction,Expected count");
        QVERIFY2(lines[4].startsWith(QString("Miss,%1.00%,%1,5.00%,21.4602%,1 − π/4,21.46").arg(misses)),
                 qPrintable(lines[4]));

        const QImage chart(stage.path("chart 1.5.png"));
        QCOMPARE(chart.width(), 1744);
        const QPointF bar = (stage.box("observedBar3").center() - stage.box("chart").topLeft()) * 2;
        QCOMPARE(chart.pixelColor(bar.toPoint()), QColor("#ffcf3f"));
    }
};

FAIRGROUND_TEST(LabStageTest)
#include "lab_stage_test.moc"
