#include "core/direction.h"
#include "core/problem.h"
#include "core/translation.h"
#include "support/suite.h"

#include <QTextLayout>
#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

/// What is not a right-to-left letter, as Qt draws it from left to right.
QString asDrawn(const QString& text)
{
    QTextLayout layout(text);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    QMultiMap<qreal, QChar> byPlace;
    for (int at = 0; at < text.size(); ++at) {
        if (text[at].unicode() > 0x2100 || (text[at].unicode() < 0x500 && text[at] != u' ') ||
            text[at].isDigit())
            byPlace.insert(line.glyphRuns(at, 1).value(0).positions().value(0).x(), text[at]);
    }
    const QList<QChar> drawn = byPlace.values();
    return QStringView(drawn.constData(), drawn.size()).toString();
}

} // namespace

class DirectionTest : public QObject {
    Q_OBJECT

private slots:
    void sumsKeepTheirOrder_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("drawn");
        QTest::newRow("a minus in Arabic") << "الحرارة -5 درجات"
                                           << "-5";
        QTest::newRow("a true minus in Hebrew") << "הטמפרטורה −12.5 מעלות"
                                                << "−12.5";
        QTest::newRow("at the start") << "-3 درجات"
                                      << "-3";
        QTest::newRow("a difference") << "كم يساوي 8 - 3 = 5 تقريبا"
                                      << "8-3=5";
        QTest::newRow("brackets") << "כמה זה (2 + 3) × -4 בערך"
                                  << "(2+3)×-4";
        QTest::newRow("algebra") << "حل 2x - 1 = 7 الآن"
                                 << "2x-1=7";
        QTest::newRow("a fraction") << "ما قيمة 3 / 4 هنا"
                                    << "3/4";
        QTest::newRow("a power") << "ما قيمة 5² هنا"
                                 << "5²";
        QTest::newRow("a temperature") << "عند -5°C يتجمد"
                                       << "-5°C";
        QTest::newRow("a range") << "الحرب 1914-1918 انتهت"
                                 << "1914-1918";
        QTest::newRow("a Hebrew prefix") << "נולד ב-1948 בעיר"
                                         << "1948-";
        QTest::newRow("a list runs from the right") << "الأعداد 1 و 2 هنا"
                                                    << "21";
        QTest::newRow("so do Arabic's own digits") << "كم ٨ - ٣ هنا"
                                                   << "٣-٨";
    }

    void sumsKeepTheirOrder()
    {
        QFETCH(const QString, text);
        QTEST(asDrawn(inReadingOrder(text)), "drawn");
        QCOMPARE(withoutDirectionMarks(inReadingOrder(text)), text);
    }

    void eachLineTakesItsOwnDirection()
    {
        QCOMPARE(inReadingOrder("ترجم:\nHello!"), "ترجم:\n\u2066Hello!\u2069");
        QCOMPARE(inReadingOrder("Translate:\nمرحبا!"), "Translate:\n\u2067مرحبا!\u2069");
        QCOMPARE(inReadingOrder("5 - 3\nplain"), "5 - 3\nplain");
    }

    void aSumWithNoLettersKeepsItsOrderInAnArabicTable()
    {
        const Translation arabic("ar");
        QCOMPARE(asDrawn(u'\u200F' + inCellOrder("8 - 3?")), "8-3?");
    }

    void aLongOddTextComesBackWhole()
    {
        const QString odd = "س " + QString("(1+").repeated(1600);
        QCOMPARE(withoutDirectionMarks(inReadingOrder(odd)), odd);
    }

    void aValueInAnArabicMessageKeepsItsOwnDirection()
    {
        const Translation arabic("ar");
        const QString message = Problem{{.part = Place::Part::Pack, .field = "x-1!"}, "C++"}.describe();
        QVERIFY(message.isRightToLeft());
        QVERIFY(message.contains(isolated("x-1!")) && message.contains(isolated("C++")));
        QVERIFY(withIsolatedPlaceholders("جرّب --help الآن").contains(isolated("--help")));
    }
};

FAIRGROUND_TEST(DirectionTest)
#include "direction_test.moc"
