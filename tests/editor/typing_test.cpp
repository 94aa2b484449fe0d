#include "core/number_text.h"
#include "core/text.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void numbersAreReadInTheUsersLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<qint64>("hundredths"); // -1 for a refusal.
        const auto rows = [](const char* locale, const QList<std::pair<QString, qint64>>& cases) {
            for (const auto& [typed, value] : cases)
                QTest::addRow("%s %s", locale, qPrintable(typed)) << locale << typed << value;
        };
        rows("en_US", {{"1,500", 150'000}, {"1.5", 150},
                       {"12,5", 1250},     {" $1,234.50 ", 123'450},
                       {".5", 50},         {"7.", 700},
                       {"60%", 6000},      {"１２", 1200},
                       {"1 000", 100'000}, {"1.000.000", 100'000'000},
                       {"1.5000", 150},    {"1.500", -1},
                       {"0,125", -1},      {"1,2,3", -1},
                       {"1 5", -1},        {"-5", -1},
                       {"1e3", -1},        {"5k", -1},
                       {"", -1},           {".", -1},
                       {"2,000,001", -1},  {"99999999999999999999", -1}});
        rows("de_DE",
             {{"1.500", 150'000}, {"1,5", 150}, {"1.5", 150}, {"1.234,50 €", 123'450}, {"1,500", -1}});
        rows("fr_FR", {{"1\u202f234,5", 123'450}, {"1 234,5", 123'450}});
        rows("de_CH", {{"1’234.50", 123'450}, {"1'234", 123'400}});
        rows("hi_IN", {{"10,00,000", 100'000'000}, {"१२", 1200}});
        rows("ar_EG", {{"١٬٥٠٠", 150'000}, {"١٢٫٥", 1250}, {"12.5", 1250}, {"\u200f٦٠٪", 6000}});
    }

    void numbersAreReadInTheUsersLocale()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, typed);
        const auto read = readNumber(typed, {2, 2'000'000}, QLocale(locale));
        QTEST(std::holds_alternative<qint64>(read) ? std::get<qint64>(read) : qint64{-1}, "hundredths");
    }

    void everyLocaleReadsWhatItShows()
    {
        for (const QLocale& locale :
             QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            for (const qint64 count : {0LL, 5LL, 12'345LL, 1'000'000LL, 1'234'567'890LL}) {
                const QString shown = showNumber(count, 3, locale);
                const auto read = readNumber(shown, {3, 2'000'000}, locale);
                QVERIFY2(read == decltype(read)(count), qPrintable(locale.name() + u' ' + shown));
            }
        }
    }

    void searchIgnoresCaseAndAccentsOnly_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<bool>("same");
        QTest::newRow("German") << "Straße"
                                << "STRASSE" << true;
        QTest::newRow("Turkish") << "İstanbul ılık"
                                 << "istanbul ILIK" << true;
        QTest::newRow("decomposed") << "e\u0301te\u0301"
                                    << "ÉTÉ" << true;
        QTest::newRow("French") << "l’œuf\u00a0?"
                                << "L'OEUF ?" << true;
        QTest::newRow("Greek") << "Οδός"
                               << "ΟΔΟΣ" << true;
        QTest::newRow("Arabic") << "أَحْمَـد"
                                << "احمد" << true;
        QTest::newRow("width") << "ＡＢ２ H₂O"
                               << "ab2 h2o" << true;
        QTest::newRow("half-width kana") << "ｶﾞｽ"
                                         << "ガス" << true;
        QTest::newRow("voiced kana") << "カス"
                                     << "ガス" << false;
        QTest::newRow("Hindi vowels") << "कुल"
                                      << "कल" << false;
        QTest::newRow("emoji") << "😀"
                               << "😁" << false;
    }

    void searchIgnoresCaseAndAccentsOnly()
    {
        QFETCH(const QString, one);
        QFETCH(const QString, other);
        std::u16string first;
        std::u16string second;
        appendFolded(first, one);
        appendFolded(second, other);
        QTEST(first == second, "same");
    }
};

FAIRGROUND_TEST(TypingTest)
#include "typing_test.moc"
