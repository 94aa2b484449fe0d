#include "formats/writers.h"
#include "support/desk.h"
#include "support/imports.h"
#include "support/matches.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class OptionOrderTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void anOrderThatMattersHoldsInEveryGame_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("shown");
        QTest::newRow("all") << QStringList{"x", "y", "z", "All of the above"} << "^. . . All of the above$";
        QTest::newRow("letters") << QStringList{"x", "y", "z", "A and B"} << "^x y z A and B$";
        QTest::newRow("true") << QStringList{"True", "False"} << "^True False$";
        QTest::newRow("false") << QStringList{"Falsch", "Wahr"} << "^Wahr Falsch$";
    }

    void anOrderThatMattersHoldsInEveryGame()
    {
        QFETCH(const QStringList, options);
        QFETCH(const QString, shown);
        Pack pack = packOf(1);
        pack.questions = {question("Which?", options)};
        for (quint64 seed = 1; seed <= 20; ++seed) {
            const QJsonObject solo = stateOf(*start("millionaire", setupOf(pack, seed)));
            const QJsonObject teams = stateOf(Session(planOf(pack, {}, seed)));
            for (const QJsonValue& asked : {solo["question"], teams["question"]}) {
                const QStringList order = asked["options"].toVariant().toStringList();
                QVERIFY2(order.join(u' ').contains(QRegularExpression(shown)), qPrintable(order.join(u' ')));
                QCOMPARE(order[asked["right"].toInt() - 1], options[0]);
            }
        }
    }

    void otherQuestionsAreShuffledAsEver()
    {
        for (const Question& asked : starterPack().questions + QList{question("?", {"Yes", "No"})}) {
            Question prepared = asked;
            prepareForShuffling(prepared);
            QVERIFY2(prepared == asked, qPrintable(asked.text.own));
        }
    }

    void trueIsPrintedFirst()
    {
        NEED_TOOL("pdftotext");
        Pack pack = packOf(1);
        pack.questions = QList<Question>(8, question("So?", {"True", "False"}));
        const QTemporaryDir folder;
        const QString pdf = writeFile(folder.filePath("a.pdf"), exportQuestions(pack, "pdf", {}).bytes);
        const QString text = runTool("pdftotext", {"-layout", pdf, "-"}).simplified();
        QCOMPARE(text.count("A) True B) False"), 8);
    }

    void theEditorShowsWhatKeepsItsPlace()
    {
        const Desk desk;
        const auto isAutomatic = [&](const char* name) {
            return desk.widget(name).property("checked").toBool() && !desk.widget(name).isEnabled();
        };
        desk.type("Which?\nx\ny\nz\nAll of the above");
        QVERIFY(isAutomatic("option4Pin") && !isAutomatic("option3Pin") && !isAutomatic("lockOrder"));
        desk.press(QKeySequence::SelectAll);
        desk.type("A and B");
        QVERIFY(!isAutomatic("option4Pin") && isAutomatic("lockOrder"));
    }
};

FAIRGROUND_TEST(OptionOrderTest)
#include "option_order_test.moc"
