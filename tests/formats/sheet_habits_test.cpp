// Columns and keys that only the whole of a sheet, or of a program's list, shows.
#include "support/imports.h"
#include "support/suite.h"
#include "support/typed_quiz.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class SheetHabitsTest : public QObject {
    Q_OBJECT

private slots:
    void aRemarkAfterTheQuestionMarkIsNoOption()
    {
        QCOMPARE(outline(importText("Question,A,B,C,D,Answer\n" + lesson("%q (%t)", ",%o", ",%k\n"))),
                 lesson("%q (%t)", " | %o", "\n", " | *%o").chopped(1));
    }

    void aLetterWithOnlyASpaceIsALabelIfMostRowsHaveIt()
    {
        const QString header = "Question,A,B,C,D,Answer\n";
        QCOMPARE(outline(importText(header + lesson("%q", ",%l %o", ",%k\n"))), lessonOutline());
        QCOMPARE(outline(importText(header + lesson("%q", ",%l. %o", ",%k\n").replace("D. ", "D "))),
                 lessonOutline());
        QCOMPARE(outline(importText(header + lesson("%q", ",%o", ",%k\n") +
                                    "Which key?,A major,B minor,C sharp,D flat,B")),
                 lessonOutline() + "\nWhich key? | A major | *B minor | C sharp | D flat");
    }

    void theFirstCellOfLetteredOptionsMayBeEmpty()
    {
        const QString rows = lesson("%q", ",%l %o", ",%k\n");
        QCOMPARE(outline(importText("Question,A,B,C,D,Answer\n" + rows + "Why?,,B So,C No,D Eh,C")),
                 lessonOutline() + "\nWhy? | So | *No | Eh");
    }

    void aNumberMayRunIntoItsLabelIfMostRowsHaveThem()
    {
        const QString header = "Question,A,B,C,D,Answer\n";
        const QString last = "How far?,1.60,2.40,3.70,4.10,B";
        QCOMPARE(outline(importText(header + lesson("%q", ",%d.%o", ",%k\n") + last)),
                 lessonOutline() + "\nHow far? | 60 | *40 | 70 | 10");
        QCOMPARE(outline(importText(header + lesson("%q", ",%o", ",%k\n") + last)),
                 lessonOutline() + "\nHow far? | 1.60 | *2.40 | 3.70 | 4.10");
    }

    void twoOfFourOptionsMayStartLikeLabels()
    {
        QCOMPARE(outline(importText("Question,A,B,C,D,Answer\n谁最高？,甲、乙,乙、丙,只有甲,只有丙,B")),
                 "谁最高？ | 甲、乙 | *乙、丙 | 只有甲 | 只有丙");
    }

    void lettersUnderAnUnknownHeaderAreTheKeyIfTheyAreMany()
    {
        const QString header = "Question,A,B,C,D,Xyz\n";
        const QString rows = lesson("%q", ",%o", ",%k\n");
        QCOMPARE(outline(importText(header + rows)), "?");
        QCOMPARE(outline(importText(header + rows + rows)), lessonOutline() + u'\n' + lessonOutline());
    }

    void everyColumnOfRightOptionsIsRead()
    {
        QCOMPARE(
            outline(importText("question,TRUE_1,TRUE_2,FALSE_1,FALSE_2\nWho?,Ana,,Ben,Cem\nWhy?,So,No,Eh,")),
            "Who? | *Ana | Ben | Cem\nseveral: Why? | *So | *No | Eh");
    }

    void aColumnAfterTheKeyNamesMoreRightOptions()
    {
        QCOMPARE(outline(importText("Question,A,B,C,D,Answer,\n" + lesson("%q", ",%o", ",%k,\n") +
                                    "Which are wet?,Rain,Sand,Sea,Dust,A,C")),
                 lessonOutline() + "\nseveral: Which are wet? | *Rain | Sand | *Sea | Dust");
    }

    void aRareFifthOptionUnderAnUnknownHeaderIsKept()
    {
        QCOMPARE(outline(importText("perg;opA;opB;opC;opD;opE;resp\n" + lesson("%q", ";%o", ";;%k\n") +
                                    "Six sevens?;40;41;42;43;44;C")),
                 lessonOutline() + "\nSix sevens? | 40 | 41 | *42 | 43 | 44");
    }

    void keysThatRepeatTheirLabelsNeedNoCounting()
    {
        const QString list =
            lesson("{'question': '%q', 'correct': ['%i) %r'], 'options': [", "'%d) %o',", "]},");
        const QString several =
            "{'question': 'Which?', 'correct': ['1) Up', '2) On'], 'options': ['1) Up', '2) On', '3) In']}";
        QCOMPARE(outline(importText(
                     QString(u'[' + list + several + u']').replace(",]", "]").replace(u'\'', u'"'))),
                 lessonOutline() + "\nseveral: Which? | *Up | *On | In");
    }

    void digitsUnderTheWordForAnswerAreOptionsBesideAKey()
    {
        const QString json = R"([{"question": "What is 2 x 4?", "answer": ["7", "8", "9"], "correct": "8"},
            {"question": "What is 2 + 3?", "answer": ["5", "6", "7"], "correct": "5"},
            {"question": "Which is a bird?", "answer": ["Cat", "Dog", "Owl"], "correct": "Owl"}])";
        QCOMPARE(outline(importText(json)), "What is 2 x 4? | 7 | *8 | 9\nWhat is 2 + 3? | *5 | 6 | 7\n"
                                            "Which is a bird? | Cat | Dog | *Owl");
    }

    void aTupleIsARow_data()
    {
        QTest::addColumn<QString>("text");
        const QString option = "'%o', ";
        const QString plain = lesson("('Now, %q', ", option, "'%k'),\n");
        QTest::newRow("single quotes") << plain;
        QTest::newRow("double quotes") << QString(plain).replace(u'\'', u'"');
        QTest::newRow("no-break spaces") << QString(plain).replace("', ", QString("',") + QChar(QChar::Nbsp));
        QTest::newRow("square brackets") << lesson("  ['Now, %q', ", option, "'%r']\n");
        QTest::newRow("an id first") << lesson("(%n, 'Now, %q', ", option, "'%k'),\n");
        QTest::newRow("a list inside") << lesson("('Now, %q', [", option, "], '%k'),\n");
        QTest::newRow("comments") << lesson("('Now, %q', ", option, "'%k'), # %t, (%n)\n");
        QTest::newRow("words after it") << lesson("('Now, %q', ", option, "'%k'), %t\n");
    }
    void aTupleIsARow()
    {
        QFETCH(const QString, text);
        QCOMPARE(outline(importText(text)) + u'\n', lesson("Now, %q", " | %o", "\n", " | *%o"));
    }

    void numbersInBracketsAreNoKey()
    {
        const QString rows = laidOut("(%n),%q", ",%o", ",%o", ",%k\n").replace("Oil,A", "Oil,oops");
        QCOMPARE(outline(importText(rows)).section(u'\n', 0, 0), lessonOutline().section(u'\n', 0, 0));
    }

    void aRowMayStartWithBrackets()
    {
        QCOMPARE(
            outline(importText("Question,A,B,C,D,Answer\n" + lesson("('a' 'b' 'c') %q", ",%o", ",%k\n"))) +
                u'\n',
            lesson("('a' 'b' 'c') %q", " | %o", "\n", " | *%o"));
    }
};

FAIRGROUND_TEST(SheetHabitsTest)
#include "sheet_habits_test.moc"
