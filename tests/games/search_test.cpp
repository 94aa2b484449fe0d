#include "questions/search.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void commonWordsGo_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("keywords");
        const auto row = [](const char* name, const char* language, const char* text, const char* keywords) {
            QTest::newRow(name) << language << text << keywords;
        };
        row("English", "en", "What is the capital of Peru?", "capital Peru");
        row("Spanish", "es-MX", "¿Cuál es la capital de Perú?", "capital Perú");
        row("Arabic", "ar", "ما هي عاصمة بيرو؟", "عاصمة بيرو");
        row("French", "fr", "Qu'est-ce que l'eau devient à 100 °C ?", "eau devient 100 °C");
        row("French inversion", "fr", "Combien de pattes l’araignée a-t-elle ?", "pattes araignée");
        row("German", "de", "Wie heißt die Hauptstadt von Peru?", "Hauptstadt Peru");
        row("German negation", "de", "Welches Tier ist kein Säugetier?", "Tier kein Säugetier");
        row("Portuguese", "pt-BR", "Qual é a capital do Peru?", "capital Peru");
        row("Polish", "pl", "Jak nazywa się stolica Peru?", "stolica Peru");
        row("Ukrainian", "uk", "Яка столиця Перу?", "столиця Перу");
        row("Turkish", "tr", "Peru’nun başkenti hangisidir?", "Peru başkenti");
        row("Hindi", "hi", "पेरू की राजधानी क्या है?", "पेरू राजधानी");
        row("Chinese", "zh-Hans", "秘鲁的首都是哪个城市？", "秘鲁 首都 城市");
        row("Chinese words that hold a common one", "zh", "下列哪个国家不是波罗的海国家？",
            "国家不是波罗的海国家");
        row("Japanese", "ja", "ペルーの首都はどこですか？", "ペルー 首都");
        row("Japanese endings stay", "ja", "次のうち、卵を産まない動物はどれ？", "卵 産まない動物");
        row("Japanese in kana", "ja", "かには何を食べる？", "かに 食べる");
        row("a language that is not shipped", "it", "Dov'è Lima?", "Dov'è Lima");
        row("negation", "en", "Which is not a mammal?", "not mammal");
        row("a name", "en", "Which food has vitamin A?", "food vitamin A");
        row("algebra", "en", "What is a + 5!?", "a + 5!");
        row("nothing else", "en", "Who was it?", "Who was it");
    }

    void commonWordsGo()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, text);
        QTEST(withoutCommonWords(text, language), "keywords");
    }

    void theAuthorsKeywordsServeTheirOwnLanguageOnly()
    {
        Question asked = question("Where is Lima?");
        asked.text.translations["es"] = "¿Dónde está Lima?";
        asked.keywords = {"Lima map"};
        QCOMPARE(searchKeywords("en", asked, "en"), "Lima map");
        QCOMPARE(searchKeywords("en", asked, "es"), "Lima");
        QCOMPARE(searchKeywords("en", asked, "ar"), "Lima map");
    }

    void theEngineIsToldTheQuestionsLanguage()
    {
        QCOMPARE(searchUrl("x", "google", "zh-Hans").query(), "safe=active&q=x&hl=zh-CN");
        QCOMPARE(searchUrl("x", "google", "pt-BR").query(), "safe=active&q=x&hl=pt-BR");
        QCOMPARE(searchUrl("x", "bing", "es-MX").query(), "adlt=strict&q=x&setlang=es");
        QCOMPARE(searchUrl("x", "duckduckgo", "de").query(), "kp=1&q=x");
        QCOMPARE(searchUrl("x", "google", "de&safe=off").query(), "safe=active&q=x");
    }

    void theAddressIsSafeAndHoldsNoOption()
    {
        Pack pack;
        pack.questions = {question("What is 2+2 in a Q&A #1?", {"four", "five"})};
        const auto game = start("millionaire", setupOf(pack));
        QCOMPARE(play(*game, "search"), "");
        QCOMPARE(replayState(*game)["searchUrl"].toString(),
                 "https://www.google.com/search?safe=active&q=2%2B2%20Q%26A%20%231");
        QVERIFY(replayState(*game, {"", "bing"})["searchUrl"].toString().startsWith(
            u"https://www.bing.com/search?adlt=strict&"));
        QCOMPARE(play(*game, "search"), "That lifeline has been used.");
    }
};

FAIRGROUND_TEST(SearchTest)
#include "search_test.moc"
