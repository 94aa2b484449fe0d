#include "support/imports.h"
#include "support/packs.h"
#include "support/phone.h"
#include "support/suite.h"
#include "support/web_browser.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

/// A match whose first option is always the right one, and a small phone that has just scanned its code.
struct PhoneMatch {
    explicit PhoneMatch(const MatchRules& rules, const QString& script = {}, const Pack& pack = packOf(30))
        : stage(unshuffled(pack), {}),
          lobby(startWithPhones(stage, rules)), phone{browser,
                                                      browser.ask(-1, "phone", {"en-GB", 320, 568}).toInt()}
    {
        if (!script.isEmpty())
            phone("prepare", {script});
        phone("open", {lobby.link()});
    }

    void enter(int team)
    {
        stage.click("phones");
        phone.enter("Sam", team);
        stage.click("lobbyDone");
    }

    Stage stage;
    Lobby& lobby;
    WebBrowser browser;
    Handset phone;
};

} // namespace

class PhonePageTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        NEED_TOOL(WebBrowser::program());
        NEED_TOOL("npm");
        forbidWarnings();
    }

    void itPlaysWithoutAWebSocket_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("refused") << "window.WebSocket = function () { throw new Error('No'); }";
        QTest::newRow("never opens") << "window.WebSocket = class { close() {} }";
    }

    void itPlaysWithoutAWebSocket()
    {
        QFETCH(const QString, script);
        PhoneMatch lesson({.game = "darts"}, script);
        lesson.enter(1);
        lesson.phone.vote(2);
        lesson.phone.vote(1);
        QVERIFY(lessonOf(lesson.stage).closeQuestion());
        lesson.stage.skip();
        lesson.phone.expectText("#status", "Right!");
        lesson.phone.tap("button.throw");
        QTRY_COMPARE(lesson.stage.state()["phase"], "result");
        lesson.phone("reload");
        lesson.phone.expectText("#who", "1 of 1 right");
        QCOMPARE(lesson.lobby.pupils().size(), 1);
    }

    void anOldBrowserIsTold()
    {
        const PhoneMatch lesson({}, "delete HTMLScriptElement.prototype.noModule");
        lesson.phone.expectText("h1", "This browser is too old");
        lesson.phone.inspect("too-old");
    }

    void aDoubleTapChoosesNothingAndATeamCanBeChanged()
    {
        PhoneMatch lesson({.teams = resized({}, 8)});
        const Handset& phone = lesson.phone;
        phone("fill", {"#name", "Sam"});
        phone("doubleTap", {"form button"});
        phone.expect("body:not(.guarded) button.team");
        QCOMPARE(lesson.lobby.pupils().size(), 1);
        QCOMPARE(lesson.lobby.pupils().at(0)["team"], 0);
        phone("doubleTap", {"button.team:nth-child(3)"});
        phone.expect("body:not(.guarded) .option");
        QVERIFY(!lessonOf(lesson.stage).roll().hasVoted(1));

        lesson.stage.click("phones");
        phone.tap("button.change");
        phone.tap("button.team:nth-child(2)");
        QTRY_COMPARE(lesson.lobby.pupils().at(0)["team"], 2);
    }

    void theTypedNameOutlastsAChangeOfLanguage()
    {
        const PhoneMatch lesson({});
        lesson.phone("type", {"#name", "Sam"});
        lesson.phone("choose", {"#language", "de"});
        lesson.phone.expectText("label", "Dein Name");
        QCOMPARE(lesson.phone("evaluate", {"document.getElementById('name').value"}), "Sam");
    }

    void itShowsTheTimerAPauseAndASteal()
    {
        PhoneMatch lesson({.seconds = 60, .steals = true});
        const Handset& phone = lesson.phone;
        lesson.enter(2);
        phone.expectText("#clock", "5");
        phone.vote(3);
        phone.inspect("timer");
        lesson.stage.click("pause");
        phone.expectText("h1", "Paused");
        lesson.stage.click("goOn");
        answerWith(lesson.stage, 2);
        phone.expectText("#status", "Your team can steal");
        phone.inspect("steal");
        phone.vote(1);
        answerWith(lesson.stage, 1);
        phone.expectText("#status", "Your first answer counts");
        phone.expect("#status.bad");
        phone.inspect("stolen");
        clickAndSkip(lesson.stage, "next");
        answerWith(lesson.stage, 2);
        phone.expectText("#status", "can steal this question.");
    }

    void aChangeThatComesTooLateIsSaid()
    {
        // Holds the page's votes back until `release` is called.
        PhoneMatch lesson({}, R"js({
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                if (window.slow && text.includes("vote"))
                    window.release = () => send.call(this, text);
                else
                    send.call(this, text);
            };
        })js");
        const Handset& phone = lesson.phone;
        lesson.enter(1);
        phone.vote(2);
        phone("evaluate", {"window.slow = true"});
        phone.tap(option(1));
        answerWith(lesson.stage, 2);
        phone("evaluate", {"window.release()"});
        phone.expectText("#status", "Your change came too late");
        phone.expect(option(2) + ".wrong");
    }

    void aSmallScreenShowsTheVerdictTheRightOptionAndALongFormula()
    {
        Pack pack = packOf(1);
        const QString sum = QString("a + b + ").repeated(8) + "c";
        pack.questions = {question(QString("Which of these is it? ").repeated(9) + "\\(" + sum + "\\)",
                                   {"Not this one", "Nor this", "Nor that", "The last of them all"})};
        std::swap(pack.questions[0].options[0].right, pack.questions[0].options[3].right);
        pack.questions[0].explanation.own = QString("That is why. ").repeated(12);
        PhoneMatch lesson({.game = "darts"}, {}, pack);
        const Handset& phone = lesson.phone;
        lesson.enter(1);
        phone.expect(".formula-frame.scrolls");
        QVERIFY(phone("evaluate", {"document.querySelector('.formula').getBoundingClientRect().width"})
                    .toDouble() > 400);
        phone.vote(1);
        answerWith(lesson.stage, 4);
        phone.expect("button.throw");
        for (const QString selector : {"#status", ".option.right", ".explanation", "button.throw"}) {
            const QJsonValue inView = phone("evaluate", {QString(R"js((element => {
                const box = element.getBoundingClientRect();
                const over = y => document.elementFromPoint(box.left + box.width / 2, y);
                return box.top >= 0 && box.bottom <= 568 && (element.id === "status" ||
                    (element.contains(over(box.top + 4)) && element.contains(over(box.bottom - 4))));
            })(document.querySelector("%1")))js")
                                                             .arg(selector)});
            QVERIFY2(inView.toBool(), qPrintable(selector));
        }
        phone.expectText(".explanation", "That is why.");
        phone.inspect("small-verdict");
    }
};

FAIRGROUND_TEST(PhonePageTest)
#include "phone_page_test.moc"
