// The lab's theory, against values worked by hand, and its trials, against the theory and the games.
#include "lab/charts.h"
#include "lab/lab.h"
#include "lab/lab_tables.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

#include <numbers>

using namespace fairground;
using namespace fairground::test;
using Stop = Strategy::Stop;

namespace {

QString theoryOf(const Lab& lab)
{
    QStringList cells;
    for (const ChartRow& row : lab.chart().rows)
        cells.append(row.exactText);
    return cells.join(" | ");
}

/// Every figure of the chart.
QString chartOf(const Lab& lab)
{
    const ChartView chart = lab.chart();
    QStringList cells{chart.subtitle, QString::number(chart.trials),
                      QString::number(int{chart.predicting} + 2 * int{chart.revealed})};
    for (const ChartRow& row : chart.rows)
        cells << row.name << row.observedText << row.exactText << QString::number(row.guess)
              << QString::number(100 * row.exact);
    return cells.join(" | ");
}

QString distribution(const TrialModel& game)
{
    QStringList parts;
    for (qsizetype at = 0; at < game.chances.size(); ++at)
        parts.append(QString("%1: %2").arg(game.measures[0][at]).arg(game.chances[at].asFraction()));
    return parts.join(", ");
}

void finish(Lab& lab, int trials)
{
    lab.run(trials);
    QTRY_VERIFY_WITH_TIMEOUT(!lab.running(), 60'000);
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void theClassicWheelAndBoard()
    {
        Lab wheel("doors", {}, {}, 1, nullptr);
        wheel.reveal(true);
        QCOMPARE(theoryOf(wheel), "60.00% | 30.00% | 10.00%");
        wheel.setProperty("notation", "fractions");
        QCOMPARE(theoryOf(wheel), "3/5 | 3/10 | 1/10");
        wheel.setPage("doors");
        QCOMPARE(theoryOf(wheel), "$100.00 | −$40.00 | −$240.00");

        Lab board("darts", {}, {}, 1, nullptr);
        board.reveal(true);
        QCOMPARE(theoryOf(board), "3.14% | 25.13% | 50.27% | 21.46%");
        board.setProperty("notation", "fractions");
        QCOMPARE(theoryOf(board), "π/100 | 2π/25 | 4π/25 | 1 − π/4");
        finish(board, 1000);
        board.setProperty("notation", "counts");
        QCOMPARE(theoryOf(board), "31.4 | 251.3 | 502.7 | 214.6");
        board.setPage("points");
        QCOMPARE(theoryOf(board), "11.62");
        board.setPage("pi");
        QCOMPARE(theoryOf(board), "3.14159");
    }

    void aWholeGamesTotals()
    {
        DoorsNumbers rules = DoorsNumbers();
        // Door 2 opens 2 times in 5, for 200, 400 and 600. A total of 0 comes about in two ways.
        QCOMPARE(distribution(*gameModel(rules, {{1, 1, 1}})),
                 "-1200: 27/125, -800: 18/125, -400: 18/125, 0: 6/25, 400: 12/125, 800: 12/125, 1200: 8/125");
        QCOMPARE(distribution(*gameModel(rules, {{0, 0, 0}})), "600: 1");
        QCOMPARE(distribution(*gameModel(rules, {{0, 1, 2}, Stop::AfterALoss})),
                 "-400: 9/25, -300: 3/5, 1400: 1/25");
        QCOMPARE(distribution(*gameModel(rules, {{1, 1, 1}, Stop::WhenAhead})),
                 "-1200: 27/125, 0: 18/125, 200: 16/25");
        QCOMPARE(gameModel(rules, {{0, 1, 2}})->expected(0), 100.0 - 2 * 40 - 3 * 240);
        rules.lossCosts = false;
        rules.levels = 2;
        QCOMPARE(distribution(*gameModel(rules, {{2, 2}})), "0: 81/100, 300: 9/100, 600: 9/100, 900: 1/100");
    }

    void theLargestGameStillAddsUpAndFitsTheChart()
    {
        Lab lab("doors", largestPack(), {}, 1, nullptr);
        lab.type("share", 1, "3.7");
        for (int level = 0; level < 10; ++level)
            lab.set("door", level, 1 + level % 5);
        lab.setPage("totals");
        finish(lab, 1000);
        QVERIFY(lab.page().labRun.experiment.counts().size() > 100);
        double chance = 0;
        int count = 0;
        const QList<Frequency> rows = frequenciesOf(lab.page());
        for (const Frequency& row : rows) {
            chance += row.chance.value;
            count += row.count;
        }
        QVERIFY(rows.size() <= mostBars && rows.first().chance.asFraction().startsWith("≈"));
        QCOMPARE(chance, 1.0);
        QCOMPARE(count, 1000);
        QCOMPARE(tablesOf(lab.page())[1].rows.size(), lab.page().labRun.experiment.counts().size() + 1);
    }

    void aSeedDrawsWhatItDrawsInTheGames()
    {
        for (quint64 seed = 1; seed <= 30; ++seed) {
            const auto doors = start("doors", setupOf({}, seed));
            QCOMPARE(play(*doors, "door 2, keep, spin, next, door 3, keep, spin, next, door 1, keep, spin"),
                     "");
            Experiment game(gameModel(DoorsNumbers(), {{1, 2, 0}}), seed);
            game.run(1);
            QCOMPARE(game.average(0), inUnits(doors->seat().score));

            const auto darts = start("darts", setupOf({}, seed));
            QCOMPARE(play(*darts, QString("throw, ").repeated(9) + "throw"), "");
            Experiment board(boardModel(DartsNumbers()), seed);
            board.run(10);
            QCOMPARE(10 * board.average(0) + 1, inUnits(darts->seat().score) + 1);
        }
        QCOMPARE(Experiment(wheelModel(DoorsNumbers()), workedExampleSeed).peek(), QList{810});
    }

    void aMillionTrialsAreWithinFourDeviations()
    {
        constexpr int trials = 1'000'000;
        const Pack large = largestPack();
        for (const auto& model : {wheelModel(DoorsNumbers()), wheelModel(large.games.of<DoorsNumbers>()),
                                  boardModel(DartsNumbers()), boardModel(large.games.of<DartsNumbers>()),
                                  gameModel(DoorsNumbers(), {{1, 2, 1}, Stop::WhenAhead})}) {
            for (const quint64 seed : {1, 2, 3}) {
                Experiment experiment(model, seed);
                experiment.run(trials);
                for (qsizetype at = 0; at < model->chances.size(); ++at) {
                    const double chance = model->chances[at].value;
                    QVERIFY(qAbs(experiment.counts()[at] - trials * chance) <
                            4 * std::sqrt(trials * chance * (1 - chance)));
                }
            }
        }
        Experiment board(boardModel(DartsNumbers()), 4);
        board.run(Experiment::mostTrials + 5);
        QCOMPARE(board.trials(), 10'000'000);
        // One deviation is 4 × √(0.785 × 0.215 ÷ 10,000,000) = 0.00052.
        QVERIFY(qAbs(board.average(1) - std::numbers::pi) < 0.0021);
        QVERIFY(board.history(1).size() < 500 && board.drawn().size() == 20'000);
    }

    void batchesAndStopsMakeNoDifference()
    {
        Lab lab("darts", {}, {}, 7, nullptr);
        lab.runOne();
        finish(lab, 10);
        lab.run(1'000'000);
        QTRY_VERIFY(lab.chart().trials > 11);
        lab.stop();
        const Experiment stopped = lab.page().labRun.experiment;
        finish(lab, 100);
        Experiment straight(boardModel(DartsNumbers()), 7);
        straight.run(stopped.trials() + 100);
        QCOMPARE(lab.page().labRun.experiment.counts(), straight.counts());
        QCOMPARE(lab.page().labRun.experiment.history(0), straight.history(0));
    }

    void theTheoryIsNowhereUntilItIsRevealed()
    {
        Lab lab("doors", {}, {}, 1, nullptr);
        finish(lab, 7);
        QVERIFY(!chartOf(lab).contains("60"));
        QCOMPARE(tablesOf(lab.page()).first().rows.first().size(), 3);
        QCOMPARE(tablesOf(lab.page())[1].rows.size(), 1 + 7);
        lab.setPage("doors");
        QVERIFY(theoryOf(lab) == " |  | " && !plotOf(lab.page()).curves[1].level);
        lab.reveal(true);
        QVERIFY(plotOf(lab.page()).curves[1].level);
        lab.reset();
        QCOMPARE(theoryOf(lab), " |  | ");
    }

    void aChangeThatBreaksTheRulesIsRefusedAndLosesNothing()
    {
        Lab lab("doors", {}, {}, 1, nullptr);
        const QSignalSpy refused(&lab, &Lab::refused);
        finish(lab, 10);
        for (const char* share : {"90", "0", "x", "12.25", "-3"})
            lab.type("share", 1, share);
        lab.type("value", 0, "0");
        lab.type("radius", 0, "60");
        lab.type("share", 1, "30%");
        QCOMPARE(refused.size(), 7);
        QVERIFY(refused.first().first().toString().contains("Silver"));
        QCOMPARE(lab.chart().trials, 10);

        lab.type("share", 2, "12,5");
        QCOMPARE(lab.chart().trials, 0);
        lab.reveal(true);
        QCOMPARE(theoryOf(lab), "57.50% | 30.00% | 12.50%");
        lab.restoreSettings();
        QCOMPARE(lab.page().settings.doors, DoorsNumbers());
    }

    void whatAResetOrAChangeDropsCanBeBroughtBack()
    {
        Lab lab("darts", {}, {}, 1, nullptr);
        lab.reset();
        QVERIFY(!lab.canUndo());
        lab.guess(0, "10");
        finish(lab, 1000);
        const QString chart = chartOf(lab);
        const DartsNumbers board = lab.page().settings.darts;

        lab.useSeed("7");
        lab.reset();
        lab.guess(0, "10");
        lab.undo();
        QCOMPARE(chartOf(lab), chart);
        QVERIFY(!lab.canUndo() && !lab.property("repeating").toBool());

        lab.step("radius", 0, 1);
        lab.step("radius", 0, 1);
        QVERIFY(!lab.used() && lab.page().settings.darts != board);
        lab.undo();
        QCOMPARE(chartOf(lab), chart);
        QCOMPARE(lab.page().settings.darts, board);
    }

    void undoingNeverDropsNewerWork()
    {
        const QList<std::function<void(Lab&)>> works{[](Lab& lab) { lab.runOne(); },
                                                     [](Lab& lab) { finish(lab, 10); },
                                                     [](Lab& lab) { lab.stepGuess(1, 1); }};
        for (const auto& work : works) {
            Lab lab("doors", {}, {}, 1, nullptr);
            lab.runOne();
            lab.reset();
            QVERIFY(lab.canUndo());
            work(lab);
            const QString chart = chartOf(lab);
            lab.undo();
            QCOMPARE(chartOf(lab), chart);
        }
    }

    void unsoundNumbersGiveWayToTheClassicOnes()
    {
        Pack pack;
        pack.games.of<DoorsNumbers>().tokens.clear();
        pack.games.of<DartsNumbers>().rings.removeLast();
        QCOMPARE(LabSettings::of(pack).doors, DoorsNumbers());
        QCOMPARE(LabSettings::of(pack).darts, DartsNumbers());
    }
};

FAIRGROUND_TEST(LabTest)
#include "lab_test.moc"
