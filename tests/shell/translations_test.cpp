#include "shell/language.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

QStringList placeholders(const QString& text)
{
    static const QRegularExpression placeholder("%L?[1-9]");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTranslationKeepsItsPlaceholders()
    {
        QVERIFY(shippedLanguages().contains("ar"));
        for (const QFileInfo& file : QDir(sourcePath("translations")).entryInfoList({"*.ts"})) {
            QXmlStreamReader xml(readFile(file.filePath()));
            QString source;
            bool plural = false;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message")
                    plural = xml.attributes().hasAttribute("numerus");
                else if (xml.name() == u"source")
                    source = xml.readElementText();
                else if (xml.name() == (plural ? u"numerusform" : u"translation"))
                    QVERIFY2(placeholders(xml.readElementText()) == placeholders(source),
                             qPrintable(file.fileName() + ": " + source));
            }
            QVERIFY(!xml.hasError() && !source.isEmpty());
        }
    }

    void aRegionalTagFindsItsLanguage()
    {
        QCOMPARE(matchLanguage({"tlh", "es_MX", "en"}), "es");
        QCOMPARE(matchLanguage({"AR-eg"}), "ar");
    }

    void aSentenceOfValuesAloneRunsInTheLanguagesDirection()
    {
        QVERIFY(Language::fill("ar", "%1 (%2)", {"Gold", "30"}).isRightToLeft());
    }

    void aUsersPercentSignIsNoPlaceholder()
    {
        QCOMPARE(Language::fill("en", "%1 wins %2 (100%)", {"%2", "$5"}),
                 "\u2068%2\u2069 wins \u2068$5\u2069 (100%)");
    }
};

FAIRGROUND_TEST(TranslationsTest)
#include "translations_test.moc"
