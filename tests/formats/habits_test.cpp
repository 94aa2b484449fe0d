// What only the whole of a file shows: its signs, its tags, its markup and its separator.
#include "support/imports.h"
#include "support/suite.h"
#include "support/typed_quiz.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPairOfSignsMarksTheKey_data()
    {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        for (const auto& [wrong, right] : {std::pair("%o - incorrect", "%o - correct"),
                                           {"%o, falso", "%o, verdadeiro"},
                                           {"%o (0 points)", "%o (1 point)"},
                                           {"%o ( )", "%o (X)"},
                                           {"🔴 %o", "🟢 %o"},
                                           {"~~%o~~", "%o"},
                                           {"%o", "[%o]"},
                                           {"%o", "_%o_"},
                                           {"%o", "__%o__"},
                                           {"%o", "%o <<<<"},
                                           {"%o", "%o 👈"},
                                           {"<v>%o", "<v+>%o"},
                                           {"[a]%o", "[a]+%o"},
                                           {"0 %o", "1 %o"},
                                           {"t %o", "s %o"},
                                           {"%o", "#%o"}})
            QTest::newRow(right) << wrong << right;
    }
    void everyPairOfSignsMarksTheKey()
    {
        QFETCH(const QString, wrong);
        QFETCH(const QString, right);
        QCOMPARE(
            outline(importText(lesson("%n. %q\n", "%l) " + wrong + u'\n', "\n", "%l) " + right + u'\n'))),
            lessonOutline());
        QCOMPARE(
            outline(importText("Question\tA\tB\tC\tD\n" + lesson("%q", u'\t' + wrong, "\n", u'\t' + right))),
            lessonOutline());
    }

    void everyHabitGivesTheSameQuiz_data()
    {
        QTest::addColumn<QString>("text");
        const auto habit = [](const char* name, const QString& head, const QString& option,
                              const QString& foot, const QString& right = {}) {
            QTest::newRow(name) << lesson(head, option, foot, right);
        };
        habit("a kind before the question", "%n. (Multiple Choice) %q\n", "%l. %o\n", "Answer: %k\n");
        habit("stars for a level", "### Question %n ★★\n%q\n", "%l. %o\n", "Answer: %k\n\n");
        habit("a topic after the number", "Question %n: %t\n%q\n", "%l. %o\n", "Answer: %k\n\n");
        habit("a source under the question", "%n. %q\nExam: June 2022\n", "%l. %o\n", "Answer: %k\n\n");
        habit("a source after the options", "%n. %q\n", "%l. %o\n", "【2019年期中】\n答案：%k；\n");
        habit("a tag before the question", "[q]%q\n", "%l) %o\n", "Answer: %k\n\n");
        habit("a number after its name", "QUESTION NO: %n\n%q\n", "%l. %o\n", "Answer: %k\n\n");
        habit("a number in emoji", "1%n\xEF\xB8\x8F\xE2\x83\xA3 %q\n", "%l) %o\n", "Answer: %k\n\n");
        habit("a dash and a bracket", "Soru %n-) %q\n", "%l-) %o\n", "Cevap : %k\n");
        habit("a key before the number", "%k %n. %q\n", "%l. %o\n", "\n");
        habit("a key in the blank", "%n. %q ___%k___\n", "%l. %o\n", "\n");
        habit("a key with no colon", "Q%n\n%q\n\n", "%o\n", "ANSWER %r\n\n");
        QTest::newRow("a key above its options")
            << lesson("%q\nCorrect: %r\nOptions: ", "%o, ", "\n\n").replace(", \n", "\n");
        habit("a verdict under each option", "%n. %q\n", "%l) %o\nIncorrect.\n", "\n",
              "%l) %o\nCorrect! Well done.\n");
        habit("Respondus", "%n) %q\n", "%l. %o\n@ Try again.\n", "\n", "*%l. %o\n@ Well done.\n");
        habit("AST-Test", "I:\nS: %q\n", "-: %o\n", "\n", "+: %o\n");
        habit("W for wrong", "Q: %q\n", "W: %o\n", "\n", "A: %o\n");
        habit("an admonition", "%n. %q\n\n", "%d. %o\n",
              "\n!!! success \"Answer\"\n    The correct answer is **%k**. We read it.\n\n");
        habit("a colour in HTML", "%n. %q\n", "%l. %o\n", "\n", "%l. <font color=\"green\">%o</font>\n");
        habit("tags around the key", "%n\\) %q\n\n", "%l\\) %o\n\n", "Answer: <sub><sub>%k<sub><sub>\n\n");
        habit("tags for line breaks", "<div dir=\"ltr\">%n. %q", "<br>%l. %o", "<br/>Answer: %k</div>\n");
        habit("a block quotation", "> __Question %n__\n> %q\n", "> - [ ] %o\n", "\n", "> - [x] %o\n");
        habit("a mark on a line of its own", "### %n. %q\n\n", "%o\n\n", {}, "%o\n(Correct answer)\n\n");
        habit("a fence that is not closed", "%n. %q\n", "%l. %o\n",
              "Answer: %k\n```js\nf();\n```js\ng();\n```\n");
        habit("points after the question", "%n. %q (0,5 ponto)\n", "%l. %o\n", "Answer: %k\n");
        habit("a space for the points", "%n. %q\t___ / 1 P.\n", "%l. %o\n", "Answer: %k\n");
        habit("ordinals", "%nº %q\n", "%l.- %o\n", "Answer: %k\n");
        habit("a cross in the next cell", "%n. %q\n", "%o\n", {}, "%o\tX\n");
        habit("LiaScript", "%q\n\n", "- [( )] %o\n", "\n", "- [(X)] %o\n");
        habit("a list that does not count", "### %q\n\n", "1. [ ] %o\n", "\n", "1. [x] %o\n");
        habit("Obsidian", "> [!question] %q\n", "> %l) %o\n", ">> [!success]- Answer\n>> %k) %r\n\n");
        habit("a highlight in Markdown", "%n. %q\n", "%l. %o\n", "\n", "==%l. %o==\n");
        habit("a key in quotation marks", "%n. %q\n", "%o\n", "The correct answer is '%r'.\n");
        habit("cards that hold options", "%q", " %l. %o", "\t%k. %r\n");
        habit("Testmoz", "%q,1,shuffle\n", ",%o,\n", ",,\n", "*,%o,\n");
        habit("Brightspace", "NewQuestion,MC,\nQuestionText,%q,\nPoints,1,\n", "Option,0,%o\n", ",,\n",
              "Option,100,%o\n");
        QTest::newRow("a tag that is typed otherwise once")
            << lesson("Question,%q,\n", "Option,0,%o\n", {}, "Option,100,%o\n")
                   .replace("Option,0,Ana", "option.,0,Ana");
        habit("Tutor LMS", "question,%q,,single_choice\n", "answer,%o,text,0\n", {}, "answer,%o,text,1\n");
        QTest::newRow("an instruction that speaks of answers")
            << "Test\nPick one answer for each\n" + lesson("%n. %q [3점]\n", "(%d) %o\n", {}) + "Answers\n" +
                   lesson("%n. %i\n", {}, {});
        QTest::newRow("SurveyJS") << u'[' +
                                         lesson(R"({"title": "%q", "correctAnswer": "item%i", "choices": [)",
                                                R"({"value": "item%d", "text": "%o"},)", "]},")
                                             .replace(",]", "]")
                                             .chopped(1) +
                                         u']';
        habit("an arrow before the answer", "%n. %q\n", "%o\n", "→ %r\nExplanation: We read it.\n");
        habit("a key in brackets before the number", "(%k) %n.- %q\n", "%l.- %o\n", "\n");
        habit("a number with its part's", "2.%n %q\n", "%l) %o  ", "\nAnswer: %k\n");
        habit("a list that leaves the counting to Markdown", "1. %q\n", "   1. %o\n", {}, "   1. **%o**\n");
        habit("a caption above the answer", "## %n. %q\n", "%l. %o\n",
              "\n::: details Look\nAnswer: %k\n:::\n\n");
        habit("emoji for bullets", "%q\n\n", "🔹 %o\n", "\nAnswer: ||%r||\n\n");
        habit("feedback in a quotation", "## Question %n\n\n%q\n\n", "⚪ %o\n\n", "> Correct\n\n",
              "🟢 %o\n\n");
        habit("a truth after a semicolon", "%q\n", "%o;faux\n", "\n", "%o;vrai\n");
        habit("a letter for the wrong options", "P: %q\n", "E: %o\n", "\n", "R: %o\n");
        QTest::newRow("a list and its item again") << lesson("%q\n", "%o;", "\n%r\n\n").replace(";\n", "\n");
        QTest::newRow("a sign between the options of a cell")
            << "Question,Options,Answer\n" + lesson("%q,", "%o#", ",%r\n").replace("#,", ",");
        QTest::newRow("line breaks in a Markdown table")
            << "| Question | Options | Answer |\n|--|--|--|\n" +
                   lesson("| %q | ", "%l. %o<br>", " | %k |\n").replace("<br> ", " ");
        habit("a rationale under each option", "%n. %q\n", "  * %l. %o\n    * Rationale: Not so.\n", {},
              "  * %l. %o (Correct answer)\n    * Rationale: Just so.\n");
        habit("a sentence under the word for answer", "%n. %q\n", "%l) %o\n",
              "Answer:\nThe answer is this option : %k\n\n");
        habit("a bare key above its text", "%q\n", "%l) %o\n", "%k\n%r\n\n");
        QTest::newRow("entities") << lesson("### %n. %q\n", "- %l. %o\n", "Answer: %k\n\n")
                                         .replace("the ", "the&#xA;")
                                         .replace("?", "&#63;");
        QTest::newRow("MyTest") << lesson(
                                       "Задание #%n\nВопрос:\n%q\n\nВыберите один из 4 вариантов ответа:\n",
                                       "%d) %o\n", "\n") +
                                       "Ответы:\n" + lesson("%n) (1 б.) Верные ответы: %i;\n", {}, {});
        QTest::newRow("circles") << lesson("%n. %q\n", "<%d %o  ", "\n", ">%d %o  ")
                                        .replace("<1", "①")
                                        .replace("<2", "②")
                                        .replace("<3", "③")
                                        .replace("<4", "④")
                                        .replace(">1", "❶")
                                        .replace(">2", "❷")
                                        .replace(">3", "❸")
                                        .replace(">4", "❹");
        for (const QString sign : {"/", "~", "@", " - "})
            QTest::addRow("cells parted by %s", qPrintable(sign)) << lesson("%q", sign + "%o", sign + "%k\n");
        habit("a question mark for a separator", "%q ", "%o, ", "%r\n");
        habit("a remark after each option", "%t;%q", ";%o;%o is not what everybody thinks it is.", ";%z\n");
        const auto sheet = [](const char* name, const QString& header, const QString& head,
                              const QString& option, const QString& foot, const QString& right = {}) {
            QTest::newRow(name) << header + u'\n' + lesson(head, option, foot, right);
        };
        sheet("a word before each number", "Question,A,B,C,D,Key", "单选题 %n. %q", ",%o", ",%k\n");
        sheet("a name in each key", "Question,A,B,C,D,Key", "%q", ",%o", ",Správná: %k\n");
        sheet("a setting that looks like keys", "questiontext,A,B,C,D,Answer 1,Answer 2,answernumbering",
              "%q", ",%o", ",%k,,abc\n");
        sheet("options in the question's cell", "No,Question,Answer,Errors", "%n,\"%q", "\n%l. %o",
              "\",%k,0\n");
        QTest::newRow("an option that wraps in its cell")
            << "Question,Options,Answer\n" +
                   lesson("%q,\"", "%l) %o\n", "\",%k\n").replace("Carbon ", "Carbon\n");
        sheet("numbered keys", "question,option1,option2,option3,option4,answer1,answer2", "%q", ",%o",
              ",%r,\n");
        QTest::newRow("a row for each option")
            << "Question,Choices,Answer\n" + lesson("%q", ",%l) %o,<%l%k>\n", {})
                                                 .replace(QRegularExpression("<A(.)>"), "\\1")
                                                 .remove(QRegularExpression("<..>"));
        QTest::newRow("XML") << "<quiz>" +
                                    lesson("<question><text>%q</text>", "<option%l>%o</option%l>",
                                           "<answer>%k</answer></question>") +
                                    "</quiz>";
        const QString answer =
            "<answer><enabled>true</enabled><isright>%1</isright><description>%o</description></answer>";
        QTest::newRow("TCExam") << "<?xml version=\"1.0\"?><tcexamquestions><body>" +
                                       lesson("<question><description>%q</description>", answer.arg("false"),
                                              "</question>", answer.arg("true")) +
                                       "</body></tcexamquestions>";
        const QString option = R"({"content": "%o", "is_correct": %1, "question_id": %n},)";
        QTest::newRow("two lists in JSON")
            << R"({"questions": [)" + lesson(R"({"id": %n, "content": "%q"},)", {}, {}).chopped(1) +
                   R"(], "answers": [)" + lesson({}, option.arg("false"), {}, option.arg("true")).chopped(1) +
                   "]}";
    }
    void everyHabitGivesTheSameQuiz()
    {
        QFETCH(const QString, text);
        QCOMPARE(outline(importText(text)), lessonOutline());
    }

    void aTopicAfterTheNumberIsKept()
    {
        QCOMPARE(importText(lesson("Question %n [%t]\n%q\n", "%l. %o\n", "Answer: %k\n\n"))
                     .pack.questions[1]
                     .topic.own,
                 "Home");
    }

    void whatTheQuestionsNeedStays()
    {
        for (const auto& [head, option] : {std::pair("%q (in metres)", "%o"),
                                           {"%q", "%o (cm)"},
                                           {"%q", "$%o"},
                                           {"%n apples fall. %q", "%o"}})
            QCOMPARE(outline(importText(lesson(QString("Q%n. ") + head + u'\n',
                                               QString("%l) ") + option + u'\n', "Answer: %k\n"))),
                     lesson(head, QString(" | ") + option, "\n", QString(" | *") + option).chopped(1));
        QCOMPARE(outline(importText(lesson("%n. %q\n", "%l) <h%d>\n", "Answer: %k\n",
                                           "%l) <i>"
                                           "\n")))
                     .count(" | *<i>"),
                 8);
    }

    void aTopicUnderBareOptionsIsInDoubt()
    {
        const Import import = importText(lesson("%q\n", "%o\n", "%t\n\n", "*%o\n"));
        QCOMPARE(std::ranges::count_if(import.skipped, &Skipped::isInDoubt), 8);
    }

    void initialsAmongBulletsAreNoLabels()
    {
        QCOMPARE(
            outline(importText(
                lesson("%n. %q\n", "- %o\n", "Answer: %r\n") +
                "9. Who?\n- A. A. Milne\n- B. Potter\n- J. K. Rowling\n- C. Dickens\nAnswer: J. K. Rowling")),
            lessonOutline() + "\nWho? | A. A. Milne | B. Potter | *J. K. Rowling | C. Dickens");
    }

    void aKeyMayListSeveralOptionsByTheirTexts()
    {
        QCOMPARE(outline(importText("1. Which are prime?\na) 7\nb) 9\nc) 13\nAnswer: 7, 13")),
                 "several: Which are prime? | *7 | 9 | *13");
    }

    void shortAnswersNeedNoName_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("a list with the same numbers")
            << lesson("%n. Tell us now, %q\n", {}, {}) + lesson("%n. %r\n", {}, {});
        QTest::newRow("in the gap") << lesson("%n. %q It is ___%r___.\n", {}, {});
    }
    void shortAnswersNeedNoName()
    {
        QFETCH(const QString, text);
        QStringList answers;
        for (const Question& question : importText(text, {.termUse = TermUse::Typed}).pack.questions) {
            answers.append(optionsOf(question)[0].text.own);
            QVERIFY(!question.text.own.contains(answers.last()));
        }
        QCOMPARE(answers.join(u',') + u',', lesson("%r,", {}, {}));
    }

    void trueOrFalseHeadsNoListOfKeys()
    {
        QCOMPARE(outline(importText(typedQuiz("ANS: %2") +
                                    "TRUE/FALSE\n1. Ice is cold.\nANS: T\n__FALSE__ 2. Fire is wet."))
                     .section(u'\n', 3),
                 "Ice is cold. | *True | False\nFire is wet. | True | *False");
    }

    void theTablesOfADocument_data()
    {
        QTest::addColumn<QString>("html");
        QTest::newRow("a form for each question") << lesson(
            "<table><tr><td>Question<td>%q<tr><td>Type<td>choice", "<tr><td>Option<td>%o<td>incorrect",
            "</table><p></p>", "<tr><td>Option<td>%o<td>correct");
        QTest::newRow("keys below") << "<table><tr><td>No<td>Question<td>A<td>B<td>C<td>D" +
                                           lesson("<tr><td>%n<td>%q", "<td>%o", {}) +
                                           "</table><p>Answers</p>" + lesson("<p>%n. %k</p>", {}, {});
        QTest::newRow("a column of marks")
            << "<table><tr><td>No<td>Question<td>Marks" +
                   lesson("<tr><td>%n.<td><p>%q</p>", "<p>(%l) %o</p>", "<td>1") + "</table><p>Answers</p>" +
                   lesson("<p>%n. %k</p>", {}, {});
    }
    void theTablesOfADocument()
    {
        QFETCH(const QString, html);
        QCOMPARE(outline(importQuestions(Source{"?", {}, {}, html})), lessonOutline());
    }

    void statementsAboveTheOptionsAreTheQuestions()
    {
        QCOMPARE(outline(importText(lesson("Q%n\n%q\n\n", "%o\n", "ANSWER: %r\n\n") +
                                    "Q9\nWhich are true?\nA. Ice is cold\nB. Fire is wet\n\nOnly A\nOnly "
                                    "B\nBoth\nNeither\nANSWER: Only A"))
                     .section("Which are true?", 1)
                     .section(" | ", 1),
                 "*Only A | Only B | Both | Neither");
    }

    void anEmphasisOnEveryOptionHidesNoMark()
    {
        const QString text =
            lesson("**%q**\n", "**%l) %o**\n", "\n", "**%l) %o (correct)**\n") +
            "**Which is a bird?**\n- **Cat**\n- **Owl (correct)**\n- **Dog**\n- **Fox**\n\n" +
            lesson("**%q**\n", "**%l) %o**\n", "\n", "**%l) %o (correct)**\n");
        QCOMPARE(outline(importText(text)),
                 lessonOutline() + "\nWhich is a bird? | Cat | *Owl | Dog | Fox\n" + lessonOutline());
    }

    void aLetterThatStartsOneOptionIsNoMarkAlone()
    {
        QVERIFY(importText(lesson("%n. %q\n", "%l) %o\n", "\n", "%l) A %o\n")).pack.questions.isEmpty());
    }

    void aWordBeforeItsLabelMarksAnOption()
    {
        QCOMPARE(outline(importText(lesson("%n. %q\n", "%l) %o\n", "\n", "**correct** %l) %o\n"))),
                 lessonOutline());
        QCOMPARE(outline(importText(lesson("%n. %q\n", "%l) %o\n", "Correct: %k) %r\n\n"))), lessonOutline());
    }

    void severalLinesWithNoLabelsMayHaveAPlus()
    {
        QCOMPARE(outline(importText(lesson("%q\n", "%o\n", "+All\n\n", "+%o\n"))),
                 lesson("several: %q", " | %o", " | *All\n", " | *%o").chopped(1));
    }

    void aCaptionAboveBoxesIsNoListOfKeys()
    {
        QCOMPARE(outline(importText(
                     lesson("## Question %n\n\n%q\n\nAnswers:\n\n", "- [ ] %d 2\n", "\n", "- [x] %d 2\n"))),
                 lesson("%q", " | %d 2", "\n", " | *%d 2").chopped(1));
    }

    void theHeadingOfAUnitIsNoQuestion()
    {
        QCOMPARE(outline(importText("## SOAL UNIT 2\n\n" +
                                    lesson("### %n. %q\n\n", "- %o\n", "\n**Jawaban**: %r\n\n"))),
                 lessonOutline());
    }

    void aDigitIsATextWhereAllOtherKeysAre()
    {
        QCOMPARE(outline(importText(lesson("%n. %q\n", "- %o\n", "Answer: %r\n\n") +
                                    "9. What is 5 - 3?\n- 2\n- 3\n- 1\n- 8\nAnswer: 2")),
                 lessonOutline() + "\nWhat is 5 - 3? | *2 | 3 | 1 | 8");
    }

    void theNumberOfASolutionIsNoKey()
    {
        QVERIFY(importText(laidOut("%n. %q\n", "%l) %o\n", "%l) %o\n", "Solution %n\n\n"))
                    .pack.questions.isEmpty());
        QVERIFY(importText(lesson("%n. %q\n", "%l) %o\n", "Solution: %n\n\n")).pack.questions.isEmpty());
        QCOMPARE(outline(importText(lesson("%n. %q\n", "%l) %o\n", "Solution %n\nAnswer: %k\n\n"))),
                 lessonOutline());
        QCOMPARE(
            importText(laidOut("%n. %q\n", "%l) %o\n", "%l) %o\n", "Answer: %n\n\n")).pack.questions.size(),
            4);
    }

    void oneQuestionMayBeHeadedOtherwise()
    {
        QCOMPARE(
            outline(importText(
                lesson("Question %n\n%q\n", "%l) %o\n", "Answer: %k\n\n").replace("Question 3", "MCQ 3"))),
            lessonOutline());
    }

    void aWorkedSolutionIsNoPartOfItsQuestion()
    {
        const Question question =
            importText(typedQuiz("Answer: %2") +
                       "4. What is 6 x 7?\nExplanation:\nSix sevens make 42\nAnswer: 42")
                .pack.questions.value(3);
        QCOMPARE(question.text.own, "What is 6 x 7?");
        QCOMPARE(question.explanation.own, "Six sevens make 42");
    }

    void theLinesOfAProgramLoseTheirNumbers()
    {
        QCOMPARE(importText("1. What is printed?\n1. int main() {\n2.     puts(\"a\");\n3. }\na) a\nb) "
                            "Nothing\nAnswer: a")
                     .pack.questions.value(0)
                     .text.own,
                 "What is printed?\nint main() {\n    puts(\"a\");\n}");
    }
};

FAIRGROUND_TEST(HabitsTest)
#include "habits_test.moc"
