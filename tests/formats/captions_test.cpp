// Quizzes whose lines have captions such as “Options:”, and what must not be taken for a list of terms.
#include "support/imports.h"
#include "support/suite.h"
#include "support/typed_quiz.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class CaptionsTest : public QObject {
    Q_OBJECT

private slots:
    void captionsAreLeftOut_data()
    {
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        add("letters", lesson("Question: %q\nOptions:", " %l) %o", "\nAnswer: %k) %r\n"));
        add("numbers", lesson("질문: %q\n보기:", " %d) %o", "\n정답: %i) %r\n"));
        add("commas", lesson("%n. %q\nOptions:", " %o,", "\nAnswer: %k\n\n").replace(",\n", "\n"));
        add("on its line", lesson("%n. %q Options:", " %o /", "\nAnswer: %k) %r\n\n").replace(" /\n", "\n"));
        add("called answers", lesson("%n. %q\nAnswers:", " %l) %o", "\nCorrect: %k\n\n"));
        add("possible", lesson("%n. %q\nPossible answers:\n", "%l. %o\n", "Answer: %k\n\n"));
        add("at its end", lesson("%n. %q Réponses :\n", "- [ ] %o\n", "\n", "- [x] %o\n"));
        add("bullets", lesson("- **Question:** %q\n- **Options:**\n", "  - %o\n", "Answer: %r\n\n"));
        add("topic", lesson("Question #%n\nCategory: Science\nLevel: easy\nQuestion: %q\n", "%l) %o\n",
                            "Answer: %k\n\n"));
        add("italics", lesson("%n. %q\n", "%l) %o\n", "*Answer: %r (%k)*\n\n"));
        add("quoted", lesson("%n. %q\n\n", "> %l) %o\n", "\nAnswer: %k\nWhy: It is so.\n\n"));
        add("three signs", lesson("*%q\n", " =%o\n", "\n", "+%o\n"));
    }
    void captionsAreLeftOut()
    {
        QFETCH(const QString, text);
        QCOMPARE(outline(importText(text)), lessonOutline());
    }

    void aCaptionThatSaysWhatIsAskedStays()
    {
        QVERIFY(importText(lesson("%n. %q Wrong:\n", "%l) %o\n", "Answer: %k\n\n"))
                    .pack.questions.value(0)
                    .text.own.endsWith("Wrong:"));
    }

    void aTextAndALabelMustAgree()
    {
        QVERIFY(importText(typedQuiz("Answer: %3 (D)")).pack.questions.isEmpty());
    }

    void aSentenceHeadsNoTableOfKeys()
    {
        const Import import =
            importText("1. Who?\nA. Ana\nB. Ben\nThe correct answer is B) Ben.\n\n"
                       "2. What is 12 x 12?\n☐ A. 124\n☐ B. 144\nThe correct answer is B) 144.\n");
        QCOMPARE(outline(import), "Who? | Ana | *Ben\nWhat is 12 x 12? | 124 | *144");
    }

    void keysWithoutTheirOptionsAreNoCards()
    {
        for (const char* key : {"%k", "%i) %r"}) {
            const Import import =
                importText("question\tcorrect\n" + lesson("Say: %q\t", "", key + QString("\n")));
            QCOMPARE(import.skipped.size(), 8);
            QVERIFY(import.pack.questions.isEmpty());
        }
    }

    void optionsInTheFrontOfACardHoldItBack()
    {
        const Import import = importText(lesson("Q: %q\nXyz:", " %o", "\nA: %r\n\n"));
        QCOMPARE(import.skipped.size(), 8);
        QVERIFY(import.pack.questions.isEmpty());
    }

    void theLastOptionOfEachQuestionIsNoCard()
    {
        const Import import = importText(lesson("%n) %q ", "%d. %o\n", "Correct answer: %r\n\n"));
        QVERIFY(!import.skipped.isEmpty());
        QVERIFY(import.pack.questions.isEmpty());
    }

    void aWrappedArrowMarksNoOption()
    {
        QCOMPARE(outline(importText(lesson("%n. %q\n", "- %o\n", "\n", "- **%o**\n") +
                                    "9. How is it found?\n- By adding\n- From x + 1 = 3\n=> x = 2\n"))
                     .count(u'*'),
                 8);
    }

    void twoNumberedQuestionsAreNotOneRecord()
    {
        // Every tenth line repeats one above it, as a key would.
        const QStringList orders{"Ana|Ben|Cem|Dev ✓", "Ana|Dev ✓|Ben|Cem", "Ana|Ben|Cem|Dev ✓",
                                 "Cem|Dev ✓|Ana|Ben"};
        QString text;
        for (int at = 0; at < 12; ++at) {
            text += QString("%1. The saying of the day\n").arg(at + 1);
            for (const QString& name : orders[at % 4].split(u'|'))
                text += QStringList{"Little ", "Mighty ", "Clever "}[at / 4] + name + u'\n';
        }
        const QList<Question> questions = importText(text, {.acceptDoubts = true}).pack.questions;
        QCOMPARE(questions.size(), 12);
        QCOMPARE(outline(questions[1]),
                 "The saying of the day | Little Ana | *Little Dev | Little Ben | Little Cem");
    }
};

FAIRGROUND_TEST(CaptionsTest)
#include "captions_test.moc"
