#include "core/direction.h"
#include "platform/desktop/language.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void twelveLanguagesAreShippedAndEachNamesItself()
    {
        QStringList names;
        for (const char* language :
             {"en", "es", "fr", "de", "pt-BR", "pl", "uk", "tr", "ar", "hi", "zh-Hans", "ja"}) {
            QVERIFY2(shippedLanguages().contains(language), language);
            names.append(Language::nameOf(language));
        }
        QCOMPARE(names.join(", "),
                 "English, Español, Français, Deutsch, Português (Brasil), Polski, Українська, "
                 "Türkçe, العربية, हिन्दी, 简体中文, 日本語");
        QCOMPARE(Language::nameOf("it"), "Italiano");
    }

    void moneyAndDigitsFollowTheLanguage_data()
    {
        QTest::addColumn<QString>("money");
        QTest::newRow("en") << "−€1,234,567.50";
        QTest::newRow("de") << "−1.234.567,50 €";
        QTest::newRow("pt-BR") << "−€ 1.234.567,50";
        QTest::newRow("uk") << "−1 234 567,50 €";
        QTest::newRow("tr") << "−€1.234.567,50";
        QTest::newRow("hi") << "−€12,34,567.50";
        QTest::newRow("ar") << "−١٬٢٣٤٬٥٦٧٫٥٠ €";
    }

    void moneyAndDigitsFollowTheLanguage()
    {
        QTEST(withoutDirectionMarks(Language::money(QTest::currentDataTag(), -1234567.5, "EUR", true))
                  .simplified(),
              "money");
    }

    void pluralsTakeTheFormOfTheirNumber()
    {
        const Translation polish("pl");
        QStringList counts;
        for (const int count : {1, 3, 12, 22})
            counts.append(
                QCoreApplication::translate("HomeScene", "%Ln question(s)", nullptr, count).simplified());
        QCOMPARE(counts.join(", "), "1 pytanie, 3 pytania, 12 pytań, 22 pytania");
    }

    void aRegionalTagFindsItsLanguage()
    {
        QCOMPARE(matchLanguage({"tlh", "es_MX", "en"}), "es");
        QCOMPARE(matchLanguage({"AR-eg"}), "ar");
        QCOMPARE(matchLanguage(QLocale("zh_CN").uiLanguages()), "zh-Hans");
        QCOMPARE(matchLanguage(QLocale("pt_PT").uiLanguages()), "pt-BR");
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
