#include "core/direction.h"
#include "support/packs.h"
#include "support/stage.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

void chooseLanguages(Stage& stage, const QString& interface, const QString& questions)
{
    stage.click("settings");
    stage.click("languagePage");
    stage.click(QString("language%1").arg(shippedLanguages().indexOf(interface) + 1));
    stage.click(QString("questionLanguage%1")
                    .arg(stage.app().stageController().current().languages.indexOf(questions) + 2));
    stage.click("closeSettings");
}

Pack partlyTranslated()
{
    Pack pack;
    pack.language = "fr";
    pack.questions = {question("Où est Lima ?", {"Pérou", "Chili"}), question("Deux ?")};
    pack.questions[0].text.translations = {{"ja", "リマはどこ？"}, {"he", "איפה לימה?"}};
    choiceOf(pack.questions[0]).options[0].text.translations = {{"ja", "ペルー"}};
    pack.shuffling().questions = pack.shuffling().options = false;
    return pack;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void theQuestionsHaveALanguageOfTheirOwn()
    {
        Stage stage(partlyTranslated(), {.game = "millionaire"});
        stage.type("  ");
        chooseLanguages(stage, "de", "ja");
        QCOMPARE(stage.text("question"), "リマはどこ？");
        QCOMPARE(stage.property("question", "family"), "Fairground Japanese");
        QCOMPARE(stage.text("option1Text") + stage.text("option2Text"), "ペルーChili");
        QVERIFY(stage.text("title").startsWith("Frage 1"));
        QVERIFY(stage.app().stageController().session()->shown().question.searchAddress.endsWith(
            "q=" + QUrl::toPercentEncoding("リマ") + "&hl=ja"));

        stage.type("1j   ");
        QCOMPARE(stage.text("question"), "Deux ?");
        QCOMPARE(Settings(stage.path("settings"), nullptr).questionLanguage(), "ja");
    }

    void theOptionsRunAsTheQuestionDoesAndTheStageAsTheInterface()
    {
        Stage stage(partlyTranslated(), {.game = "millionaire"});
        stage.type("  ");
        const auto sides = [&] {
            return std::pair(stage.box("option1").x() > stage.box("option2").x(),
                             stage.box("ladder").x() < 100);
        };
        chooseLanguages(stage, "en", "he");
        QCOMPARE(sides(), std::pair(true, false));
        chooseLanguages(stage, "ar", "fr");
        QCOMPARE(sides(), std::pair(false, true));
    }

    void aPacksProblemsAndTheTokensFollowTheLanguage()
    {
        Pack pack = packOf(2);
        choiceOf(pack.questions[0]).options.resize(1);
        Stage stage(pack, {.game = "doors"});
        stage.app().settings().setQuestionLanguage("en");
        QCOMPARE(stage.property("door3", "demand"), "Diamond");
        stage.app().settings().setLanguage("de");
        QCOMPARE(stage.property("door3", "demand"), "Diamant");
        QVERIFY(stage.app().stageController().describePack().problems.startsWith("Frage 1: Eine Frage"));
    }

    void keysWorkByTheirPlaceOnOtherLayouts_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("sign");
        QTest::newRow("Hindi A, a vowel sign") << "ो" << 38 << "confirm";
        QTest::newRow("Ukrainian A") << "ф" << 38 << "confirm";
        QTest::newRow("Hebrew W") << "'" << 25 << "notice";
        QTest::newRow("French 1") << "&" << 10 << "confirm";
        QTest::newRow("a full-width B") << "ｂ" << 56 << "confirm";
    }

    void keysWorkByTheirPlaceOnOtherLayouts()
    {
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
        QSKIP("These are the scan codes of X11 and Wayland.");
#endif
        QFETCH(const QString, typed);
        QFETCH(const int, place);
        QFETCH(const QString, sign);
        Stage stage(packOf(1), {.game = "millionaire"});
        stage.type("  ");
        QKeyEvent key(QEvent::KeyPress, typed.front().unicode(), {}, place, 0, 0, typed);
        QCoreApplication::sendEvent(&stage.window(), &key);
        QVERIFY(stage.shows(sign));
    }

    void aNameCanBeComposedWithAnInputMethod()
    {
        Stage stage({.game = "doors", .language = "zh-Hans"});
        QInputMethodEvent composing("liming", {});
        QInputMethodEvent finished;
        finished.setCommitString("李明");
        for (QInputMethodEvent* event : {&composing, &finished})
            QCoreApplication::sendEvent(stage.window().focusObject(), event);
        stage.press(Qt::Key_Return);
        stage.click("begin");
        QVERIFY(stage.text("headline").contains("李明"));
    }
};

FAIRGROUND_TEST(LanguagesTest)
#include "languages_test.moc"
