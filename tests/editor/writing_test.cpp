#include "editor/models/question_table.h"
#include "pack/pack_file.h"
#include "support/desk.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QLineEdit>
#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

using Table = QuestionTable;

QString texts(const Desk& desk)
{
    QStringList list;
    for (const Question& each : desk.pack().questions)
        list.append(each.text.own);
    return list.join(", ");
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void enterLeadsThroughAQuestionToTheNext()
    {
        const Desk desk;
        QVERIFY(desk.widget("welcome").isVisible());
        desk.write("Capital of Peru?", {"*Lima", "Quito", "La Paz", "Bogotá"});
        QCOMPARE(desk.focused(), "question");
        QCOMPARE(desk.text("formTitle"), "New question");
        desk.write("Ice floats.", {"*True", "False", ""});
        QCOMPARE(withoutIds(desk.pack().questions),
                 (QList{question("Capital of Peru?", {"Lima", "Quito", "La Paz", "Bogotá"}),
                        question("Ice floats.", {"True", "False"})}));
        QVERIFY(!desk.widget("welcome").isVisible());
        desk.settle();
        QCOMPARE(desk.view("problems").model()->rowCount(), 0);
        QCOMPARE(desk.text("supplyVerdict"),
                 "The whole ladder takes 12 more questions. Until then it is shorter.");
    }

    void everyFieldOfAQuestionIsReachedByTab()
    {
        const Desk desk;
        desk.type("Q\ta\tb\tc\td\t\t \t\t\t\t \th\tRivers");
        desk.settle();
        desk.type("\t\tBecause\tA clue\twords\tA book");
        while (desk.focused() != u"option4Pin")
            desk.type("\t");
        desk.type(" ");
        Question expected = question("Q", {"a", "b", "c", "d"});
        choiceOf(expected).options[0].right = false;
        choiceOf(expected).options[1].right = choiceOf(expected).options[3].pinned =
            choiceOf(expected).lockOrder = true;
        expected.difficulty = Difficulty::Hard;
        expected.topic = {"Rivers"};
        expected.explanation = {"Because"};
        expected.hint = {"A clue"};
        expected.keywords = {"words"};
        expected.credit = {"A book"};
        QCOMPARE(withoutIds(desk.pack().questions), QList{expected});
    }

    void theTableIsEditedLikeASpreadsheet()
    {
        const Desk desk;
        desk.press(Qt::Key_F6);
        desk.type("2 + 2?\t3\t4\t\t\tb\th\tSums\n");
        Question expected = question("2 + 2?", {"3", "4"});
        std::swap(choiceOf(expected).options[0].right, choiceOf(expected).options[1].right);
        expected.difficulty = Difficulty::Hard;
        expected.topic = {"Sums"};
        QCOMPARE(withoutIds(desk.pack().questions), QList{expected});

        desk.clickCell("questionTable", 0, Table::FirstOptionColumn);
        desk.type("five");
        QCOMPARE(desk.text("option1"), "five");
        desk.press(Qt::Key_Escape);
        QCOMPARE(withoutIds(desk.pack().questions), QList{expected});
    }

    void keysInTheTableActOnTheCurrentCell()
    {
        const Desk desk(packOf(3));
        desk.clickCell("questionTable", 0, 0);
        desk.clickCell("questionTable", 2, 0, Qt::ShiftModifier);
        desk.clickCell("questionTable", 1, Table::FirstOptionColumn + 3);
        desk.press(Qt::Key_Delete);
        desk.press(Qt::Key_Left);
        desk.press(Qt::CTRL | Qt::Key_Return);
        desk.type("x");
        desk.press(Qt::CTRL | Qt::Key_D);
        desk.type("y\n");
        QCOMPARE(texts(desk), "easy 1, easy 2, easy 2, easy 3");
        QCOMPARE(choiceOf(desk.pack().questions[1]).options,
                 (QList<Option>{{{"right"}}, {{"b"}}, {{"x"}, true}}));
        QCOMPARE(choiceOf(desk.pack().questions[2]).options[2].text.own, "y");
    }

    void aNewLanguageIsFoundByName()
    {
        Desk desk(packOf(1));
        desk.answerBy([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "ukrain");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        desk.choose("translation", "Add a translation");
        QCOMPARE(desk.document().translation(), "uk");
    }

    void theWindowFitsASmallScreenInEveryLanguage()
    {
        for (const QString& language : shippedLanguages()) {
            const Desk desk(Launch{.file = starterPackPath, .language = language});
            const QSize least = desk.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1000 && least.height() <= 540,
                     qPrintable(language + QDebug::toString(least)));
        }
    }

    void optionsComeAndGoWithinTheLimits()
    {
        const Desk desk(packOf(1));
        for (const char* text : {"e", "f", "g", "h"}) {
            desk.click("addOption");
            desk.type(text);
        }
        QVERIFY(!desk.widget("addOption").isEnabled());
        desk.click("option2Remove");
        QCOMPARE(choiceOf(desk.pack().questions[0]).options,
                 choiceOf(question({}, {"right", "c", "d", "e", "f", "g", "h"})).options);
    }

    void textStaysAsItIsTyped()
    {
        const Desk desk;
        desk.type("<b>Où</b>\u00a0? &amp;");
        desk.press(Qt::SHIFT | Qt::Key_Return);
        desk.type("  x");
        QCOMPARE(desk.pack().questions[0].text.own, "<b>Où</b>\u00a0? &amp;\n  x");
        QVERIFY(desk.view("questionTable")
                    .model()
                    ->index(0, 0)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b&gt;"));
    }

    void aTextPastTheLimitIsRefused()
    {
        const Desk desk(packOf(1));
        QGuiApplication::clipboard()->setText(QString(5000, u'x'));
        desk.press(QKeySequence::Paste);
        QVERIFY(desk.notice().contains("at most 5,000 characters"));
        QCOMPARE(desk.text("question"), "easy 1");
        QVERIFY(!desk.document().modified());
    }

    void questionsAreDuplicatedMovedAndDeleted()
    {
        const Desk desk(packOf(3));
        desk.press(Qt::CTRL | Qt::Key_D);
        desk.type("!");
        desk.press(Qt::ALT | Qt::Key_Down);
        QCOMPARE(texts(desk), "easy 1, easy 2, easy 1!, easy 3");
        desk.clickCell("questionTable", 1, 0);
        desk.clickCell("questionTable", 3, 0, Qt::ControlModifier);
        desk.click("moveUp");
        QCOMPARE(texts(desk), "easy 2, easy 3, easy 1, easy 1!");
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.notice().startsWith("2 questions deleted"));
        QCOMPARE(texts(desk), "easy 1, easy 1!");
        QCOMPARE(desk.text("question"), "easy 1");
        desk.press(QKeySequence::Undo);
        QCOMPARE(texts(desk), "easy 2, easy 3, easy 1, easy 1!");
    }

    void manyAreChangedAtOnce()
    {
        const Desk desk(packOf(2, 2));
        desk.clickCell("questionTable", 1, 0);
        desk.clickCell("questionTable", 2, 0, Qt::ShiftModifier);
        QCOMPARE(desk.text("bulkTitle"), "2 questions selected");
        desk.choose("bulkDifficulty", "Hard");
        desk.click("bulkTopic");
        desk.type("Rivers\n");
        desk.click("bulkLockOrder");
        Pack expected = packOf(2, 2);
        for (const int row : {1, 2}) {
            expected.questions[row].difficulty = Difficulty::Hard;
            expected.questions[row].topic = {"Rivers"};
            choiceOf(expected.questions[row]).lockOrder = true;
        }
        QVERIFY(desk.pack() == expected);
        desk.settle();
        QCOMPARE(desk.text("supplyParts").simplified(),
                 "Easy (1–5): 1 question · Medium (6–10): 1 question · Hard (11–14): 2 questions");
    }

    void searchAndFiltersNarrowTheTable()
    {
        Pack pack = packOf(2, 1, 1);
        choiceOf(pack.questions[1]).options[2].text = {"Łódź ÉTÉ"};
        pack.questions[2].topic = pack.questions[3].topic = {"Maps"};
        choiceOf(pack.questions[3]).options[0].right = false;
        const Desk desk(pack);
        desk.press(QKeySequence::Find);
        desk.type("ete lodz");
        QCOMPARE(desk.text("shownCount"), "1 of 4 shown");
        QCOMPARE(desk.text("question"), "easy 2");
        desk.press(Qt::Key_Escape);
        desk.choose("topicFilter", "Maps");
        QCOMPARE(desk.text("shownCount"), "2 of 4 shown");
        desk.choose("problemFilter", "With problems");
        QCOMPARE(desk.cell("questionTable", 0, 0), "hard 1");
        desk.choose("difficultyFilter", "Easy");
        QCOMPARE(desk.text("shownCount"), "0 of 4 shown");
    }

    void aTranslationIsWrittenBesideTheText()
    {
        Pack pack = packOf(2);
        pack.title = {"Title", {{"es", "Título"}}};
        Desk desk(pack);
        desk.choose("translation", "Español");
        desk.click("questionTranslated");
        desk.type("fácil\nsí\nbe\nce\nde\n");
        QCOMPARE(desk.focused(), "questionTranslated");
        QCOMPARE(desk.text("question"), "easy 2");
        QCOMPARE(desk.cell("questionTable", 0, Table::TranslationColumn), "fácil");
        QCOMPARE(choiceOf(desk.pack().questions[0]).options[0].text, (Text{"right", {{"es", "sí"}}}));
        desk.choose("problemFilter", "Not translated");
        QCOMPARE(desk.text("shownCount"), "1 of 2 shown");

        desk.press(Qt::CTRL | Qt::Key_5);
        desk.answer("cancel");
        desk.choose("language", "Español");
        QCOMPARE(desk.pack().language, "en");
        desk.answer("swap");
        desk.choose("language", "Español");
        QCOMPARE(desk.pack().questions[0].text, (Text{"fácil", {{"en", "easy 1"}}}));
        QCOMPARE(desk.pack().questions[1].text, Text{"easy 2"});
        QVERIFY(readPack(writePack(desk.pack())).pack == desk.pack());
    }

    void questionsArePastedIntoAnotherPackWithTheirPictures()
    {
        const Desk desk(Launch{.file = sourcePath("tests/samples/pack-v1.fairpack")});
        const Pack source = desk.pack();
        desk.press(Qt::Key_F6);
        desk.press(QKeySequence::SelectAll);
        desk.press(QKeySequence::Copy);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("1. "));

        Pack other = packOf(1);
        other.pictures["swatch"] = {"another picture"};
        other.questions[0].picture = "swatch";
        desk.app().editors().open(writeFile(desk.path("other.fairpack"), writePack(other)));
        desk.settle();
        desk.press(QKeySequence::Paste);
        const Pack pasted = desk.pack();
        QCOMPARE(pasted.questions.size(), 4);
        QCOMPARE(pasted.questions[3].text, source.questions[2].text);
        QCOMPARE(pasted.pictures["swatch"].data, "another picture");
        QVERIFY(pasted.pictures[choiceOf(pasted.questions[2]).options[1].picture] ==
                source.pictures["swatch"]);
    }

    void aClickOnAProblemGoesToItsCell_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("focus");
        QTest::addColumn<QString>("table");
        QTest::addColumn<QPoint>("cell");
        QTest::newRow("shares") << "add up to 90"
                                << "tokens"
                                << "tokens" << QPoint(2, 0);
        QTest::newRow("rings") << "larger than the one before"
                               << "rings"
                               << "rings" << QPoint(0, 1);
        QTest::newRow("no right") << "No option is marked"
                                  << "option1Right"
                                  << "questionTable" << QPoint(Table::RightColumn, 1);
        QTest::newRow("identical") << "“b” too"
                                   << "option3"
                                   << "questionTable" << QPoint(Table::FirstOptionColumn + 2, 2);
        QTest::newRow("repeated") << "repeats question 1"
                                  << "question"
                                  << "questionTable" << QPoint(0, 3);
        QTest::newRow("long") << "projector"
                              << "option4"
                              << "questionTable" << QPoint(Table::FirstOptionColumn + 3, 4);
    }

    void aClickOnAProblemGoesToItsCell()
    {
        QFETCH(const QString, message);
        QFETCH(const QString, table);
        Pack pack = packOf(5);
        pack.games.of<DoorsNumbers>().tokens[0].share = 500;
        pack.games.of<DartsNumbers>().rings[1].radius = 5;
        choiceOf(pack.questions[1]).options[0].right = false;
        choiceOf(pack.questions[2]).options[2].text = {"b"};
        pack.questions[3] = pack.questions[0];
        choiceOf(pack.questions[4]).options[3].text = {QString(201, u'x')};
        const Desk desk(pack);
        const QAbstractItemModel* problems = desk.view("problems").model();
        QCOMPARE(problems->rowCount(), 6);
        const QModelIndexList found =
            problems->match(problems->index(0, 1), Qt::DisplayRole, message, 1, Qt::MatchContains);
        QCOMPARE(found.size(), 1);
        desk.press(QKeySequence::Find);
        desk.type("nothing has this");
        desk.press(Qt::CTRL | Qt::Key_5);
        desk.clickCell("problems", found.first().row(), 1);
        QTEST(desk.focused(), "focus");
        const QModelIndex current = desk.view(table).currentIndex();
        QTEST(QPoint(current.column(), current.row()), "cell");
    }

    void undoShowsWhatItChanges()
    {
        const Desk desk(packOf(3));
        desk.clickCell("questionTable", 2, 0);
        desk.click("option2Right");
        desk.click("hint");
        desk.type("A clue");
        desk.clickCell("questionTable", 0, 0);
        desk.press(Qt::CTRL | Qt::Key_4);
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.text("formTitle"), "Question 3");
        QCOMPARE(desk.focused(), "hint");
        QCOMPARE(desk.text("hint"), "");
        desk.press(QKeySequence::Undo);
        QVERIFY(desk.pack() == packOf(3) && !desk.window().isWindowModified());
        desk.press(Qt::CTRL | Qt::Key_Y);
        desk.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(desk.text("hint"), "A clue");
    }

    void theLanguageChangesWithNothingLost()
    {
        const Desk desk;
        desk.type("Half a quest");
        desk.app().settings().setLanguage("es");
        QTRY_COMPARE(desk.text("formTitle"), "Pregunta 1");
        desk.settle();
        QCOMPARE(desk.text("question"), "Half a quest");
        desk.press(QKeySequence::Undo);
        QCOMPARE(desk.document().count(), 0);
    }
};

FAIRGROUND_TEST(WritingTest)
#include "writing_test.moc"
