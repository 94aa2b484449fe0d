// Paragraphs, tables and marks of a PDF that a word processor has printed.
#include "support/imports.h"
#include "support/suite.h"
#include "support/typed_quiz.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class PdfLayoutTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString printedOutline(const QString& html) const
    {
        convertWithLibreOffice({writeFile(m_folder.filePath("quiz.html"), "<p>Quiz</p>" + html.toUtf8())},
                               "pdf:writer_web_pdf_Export");
        return outline(importFile(m_folder.filePath("quiz.pdf")));
    }

    /// A page for each question, in Courier. `draw` gives the operators for a line, which starts at the
    /// origin.
    static QString drawnOutline(const QString& option, const QSize& page,
                                const std::function<QString(QString)>& draw)
    {
        QString objects;
        QString kids;
        int number = 2;
        for (const QString& question :
             lesson("%n. %q\n", "%l. " + option + "\n", "\f", "%l. " + option + "*\n")
                 .split(u'\f', Qt::SkipEmptyParts)) {
            QString content = QString("%1 0 0 %1 0 0 cm 1 0 0 1 90 300 cm ").arg(page.width() / 720.0);
            for (const QString& line : question.split(u'\n', Qt::SkipEmptyParts))
                content += "q " + draw(line) + " Q 1 0 0 1 0 -24 cm ";
            number += 2;
            kids += QString("%1 0 R ").arg(number);
            objects += QString("%1 0 obj <</Type/Page/Parent 2 0 R/Contents %2 0 R>> endobj\n%2 0 obj "
                               "<</Length %3>> stream\n%4\nendstream endobj\n")
                           .arg(number)
                           .arg(number + 1)
                           .arg(content.size())
                           .arg(content);
        }
        const QString pages = QString("2 0 obj <</Type/Pages/Count 8/Kids[%1]/MediaBox[0 0 %2 "
                                      "%3]/Resources<</Font<</F 3 0 R>>>>>> endobj\n")
                                  .arg(kids)
                                  .arg(page.width())
                                  .arg(page.height());
        return outline(importText("%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n" + pages +
                                  "3 0 obj <</Type/Font/Subtype/Type1/BaseFont/Courier>> endobj\n" + objects +
                                  "trailer <</Root 1 0 R>>\n%%EOF"));
    }

    /// Each letter is 9 points wide.
    static QString printed(const QString& text)
    {
        return "BT /F 15 Tf (" + QString(text).remove(u'*') + ") Tj ET";
    }

    static QString inColour(const QString& line)
    {
        return (line.endsWith(u'*') ? "0 .6 0 rg " : "") + printed(line);
    }

private slots:
    void init()
    {
        NEED_TOOL("soffice");
        if (importQuestions({"%PDF-"}).refusal.contains("Select its text"))
            QSKIP("This build has no Qt PDF.");
    }

    void optionsWithNoLabelsMayWrap()
    {
        const QString words = "%o " + QString("And So We Go On ").repeated(6) + "To The End";
        QCOMPARE(printedOutline(laidOut("<p>%n. %q", "<br>" + words, "<br>*" + words, "</p>", 8)) + u'\n',
                 laidOut("%q", " | " + words, " | *" + words, "\n", 8));
    }

    void aLineGoesOnOnlyFromAFullPage()
    {
        const QString words = "%o " + QString("And So We Go On ").repeated(6) + "To The End";
        const QString full = "%o" + QString(" On").repeated(21);
        const QString quiz =
            laidOut("<p>%q", "<br>%l) " + words, "<br>%l) *" + words, "</p>") +
            laidOut("<p style='page-break-before:always'>%q", "<br>%l) " + full, "<br>%l) *" + full, "</p>");
        QCOMPARE(printedOutline(quiz) + u'\n', laidOut("%q", " | " + words, " | *" + words, "\n") +
                                                   laidOut("%q", " | " + full, " | *" + full, "\n"));
    }

    void anOptionMayBeUnderlinedWithoutItsLabel()
    {
        QCOMPARE(printedOutline(laidOut("<p>%n. %q", "<br>%l) %o", "<br>%l) <u>%o</u>", "</p>", 8)) + u'\n',
                 laidOut("%q", " | %o", " | *%o", "\n", 8));
    }

    void theRightOptionMayBeTheOneThatIsNotRed()
    {
        QCOMPARE(printedOutline(
                     laidOut("<p>%n. %q", "<br><font color='red'>%l) %o</font>", "<br>%l) %o", "</p>", 8)) +
                     u'\n',
                 laidOut("%q", " | %o", " | *%o", "\n", 8));
    }

    void oneDigitMayBeBold()
    {
        QCOMPARE(printedOutline(laidOut("<p style='font-family:DejaVu Sans'>%n. %q", "<br>%l) %d",
                                        "<br>%l) <b>%d</b>", "</p>", 8)) +
                     u'\n',
                 laidOut("%q", " | %d", " | *%d", "\n", 8));
    }

    void optionsOnOneLineNeedNoSpaceAfterTheirLabels()
    {
        QCOMPARE(printedOutline(
                     lesson("<p>%n. %q<br>", "%l.%o &nbsp; &nbsp;", "</p>", "<b>%l.%o</b> &nbsp; &nbsp;")),
                 lessonOutline());
    }

    void aPageMayBeOfAnySize()
    {
        for (const QSize& page : {QSize(720, 405), QSize(1920, 1080), QSize(2384, 3370)})
            QCOMPARE(drawnOutline("%o", page, inColour), lessonOutline());
    }

    void theLogoOfEverySlideIsNoPicture()
    {
        const auto draw = [](const QString& line) {
            return (line[0].isDigit() ? "530 -300 100 150 re f " : "") + inColour(line);
        };
        QCOMPARE(drawnOutline("%o", {720, 405}, draw), lessonOutline());
    }

    void anUnderlineMayBreakAroundATail()
    {
        const auto draw = [](const QString& line) {
            const QString rule = QString("27 -2 17 1 re 63 -2 %1 1 re f ").arg(9 * (line.size() - 8));
            return (line.endsWith(u'*') ? rule : "") + printed(line);
        };
        QCOMPARE(drawnOutline("Copy of %o", {720, 405}, draw),
                 lesson("%q", " | Copy of %o", "\n", " | *Copy of %o").chopped(1));
    }

    void aRowIsALineWhereTheTextLayerRunsOn()
    {
        // After so small a sign, PDFium puts only a space.
        const auto draw = [](const QString& line) {
            return ".1 0 0 .1 0 0 cm " +
                   inColour(line).replace(" 15 ", " 150 ").replace("ET", "/F 140 Tf (.) Tj ET");
        };
        QCOMPARE(drawnOutline("%o", {720, 405}, draw), lesson("%q.", " | %o.", "\n", " | *%o.").chopped(1));
    }

    void aPowerMayHaveSeveralDigits()
    {
        QCOMPARE(printedOutline(laidOut("<p>%n. %q", "<br>%l) 2<sup>2%d</sup> of 125",
                                        "<br>%l) 2<sup>2%d</sup> of 125 *", "</p>", 1)),
                 "Who lives next door? | 2²¹ of 125 | *2²² of 125 | 2²³ of 125 | 2²⁴ of 125");
    }

    void aDigitMayFollowAPower()
    {
        QCOMPARE(printedOutline(laidOut("<p>%n. %q", "<br>%l) 1s<sup>%d</sup>2p<sup>-1</sup>",
                                        "<br>%l) 1s<sup>%d</sup>2p<sup>-1</sup> *", "</p>", 1)),
                 "Who lives next door? | 1s¹2p⁻¹ | *1s²2p⁻¹ | 1s³2p⁻¹ | 1s⁴2p⁻¹");
    }

    void theTextLayerMayBreakARowAtAPower()
    {
        const auto draw = [](const QString& line) {
            return line[0].isDigit()
                       ? printed(line)
                       : inColour(line).replace("ET", "/F 8 Tf 70 8 Td (20) Tj /F 15 Tf 10 -8 Td ( m) Tj ET");
        };
        QCOMPARE(drawnOutline("%d + 2", {720, 405}, draw),
                 lesson("%q", " | %d + 2²⁰ m", "\n", " | *%d + 2²⁰ m").chopped(1));
    }

    void aPictureStaysWithItsQuestionWhenTheFooterIsStoredFirst()
    {
        const auto draw = [](const QString& line) {
            const QString footer = "q 1 0 0 1 0 -290 cm " + printed("Our school") + " Q ";
            return (line[0].isDigit() ? footer : "") +
                   QString(line.startsWith("3.") ? "300 -90 60 60 re f " : "") + inColour(line);
        };
        const QStringList held = drawnOutline("%o", {720, 405}, draw).split(u'\n').filter("~");
        QCOMPARE(held, QStringList{"~ page 3, line 2"});
    }

    void aPowerEndsNoLine()
    {
        QCOMPARE(printedOutline(laidOut("<p>%n. %q", "<br>%l) %o<sup>2</sup> + 1",
                                        "<br>%l) %o<sup>2</sup> + 1 *", "</p>")) +
                     u'\n',
                 laidOut("%q", " | %o² + 1", " | *%o² + 1", "\n"));
    }

    void aRuledTableIsASheet()
    {
        const QString table = "<table border=1 cellspacing=0 cellpadding=4 width=100%>";
        const QString expected = laidOut("%q", " | %o", " | *%o", "\n", 8);
        QCOMPARE(printedOutline(table + "<tr><td>Question<td>A<td>B<td>C<td>D<td>Answer" +
                                laidOut("<tr><td>%q", "<td>%o", "<td>%o", "<td>%k", 8) + "</table>") +
                     u'\n',
                 expected);
        // Over several pages, which cut some rows in two.
        QCOMPARE(printedOutline(table + "<thead><tr><th>Question<th>Options<th>Answer</thead>" +
                                laidOut("<tr><td>%q<td>", "<p>%l) %o", "<p>%l) %o", "<td>%k", 8).repeated(4) +
                                "</table>") +
                     u'\n',
                 expected.repeated(4));
    }
};

FAIRGROUND_TEST(PdfLayoutTest)
#include "pdf_layout_test.moc"
