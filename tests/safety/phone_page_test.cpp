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
        PhoneMatch session({.game = "darts"}, script);
        session.enter(1);
        session.phone.vote(2);
        session.phone.vote(1);
        QVERIFY(matchOf(session.stage).closeQuestion());
        session.stage.skip();
        session.phone.expectText("#status", "Right!");
        session.phone.tap("button.play");
        QTRY_COMPARE(session.stage.state()["phase"], "result");
        session.phone("reload");
        session.phone.expectText("#who", "1 of 1 right");
        QCOMPARE(session.lobby.pupils().size(), 1);
    }

    void anOldBrowserIsTold()
    {
        const PhoneMatch session({}, "delete HTMLScriptElement.prototype.noModule");
        session.phone.expectText("h1", "This browser is too old");
        session.phone.inspect("too-old");
    }

    void aDoubleTapChoosesNothingAndATeamCanBeChanged()
    {
        PhoneMatch session({.teams = resized({}, 8)});
        const Handset& phone = session.phone;
        phone("fill", {"#name", "Sam"});
        phone("doubleTap", {"form button"});
        phone.expect("body:not(.guarded) button.team");
        QCOMPARE(session.lobby.pupils().size(), 1);
        QCOMPARE(session.lobby.pupils().at(0).team, 0);
        phone("doubleTap", {"button.team:nth-child(3)"});
        phone.expect("body:not(.guarded) .option");
        QVERIFY(!matchOf(session.stage).voteLog().hasVoted(1));

        session.stage.click("phones");
        phone.tap("button.change");
        phone.tap("button.team:nth-child(2)");
        QTRY_COMPARE(session.lobby.pupils().at(0).team, 2);
    }

    void theTypedNameOutlastsAChangeOfLanguage()
    {
        const PhoneMatch session({});
        session.phone("type", {"#name", "Sam"});
        session.phone("choose", {"#language", "de"});
        session.phone.expectText("label", "Dein Name");
        QCOMPARE(session.phone("evaluate", {"document.getElementById('name').value"}), "Sam");
    }

    void itShowsTheTimerAPauseAndASteal()
    {
        PhoneMatch session({.seconds = 60, .steals = true});
        const Handset& phone = session.phone;
        session.enter(2);
        phone.expectText("#clock", "5");
        phone.vote(3);
        phone.inspect("timer");
        session.stage.click("pause");
        phone.expectText("h1", "Paused");
        session.stage.click("goOn");
        answerWith(session.stage, 2);
        phone.expectText("#status", "Your team can steal");
        phone.inspect("steal");
        phone.vote(1);
        answerWith(session.stage, 1);
        phone.expectText("#status", "Your first answer counts");
        phone.expect("#status.bad");
        phone.inspect("stolen");
        clickAndSkip(session.stage, "next");
        answerWith(session.stage, 2);
        phone.expectText("#status", "can steal this question.");
    }

    void aChangeThatComesTooLateIsSaid()
    {
        // Holds the page's votes back until `release` is called.
        PhoneMatch session({}, R"js({
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                if (window.slow && text.includes("vote"))
                    window.release = () => send.call(this, text);
                else
                    send.call(this, text);
            };
        })js");
        const Handset& phone = session.phone;
        session.enter(1);
        phone.vote(2);
        phone("evaluate", {"window.slow = true"});
        phone.tap(option(1));
        answerWith(session.stage, 2);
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
        std::swap(choiceOf(pack.questions[0]).options[0].right, choiceOf(pack.questions[0]).options[3].right);
        pack.questions[0].explanation.own = QString("That is why. ").repeated(12);
        PhoneMatch session({.game = "darts"}, {}, pack);
        const Handset& phone = session.phone;
        session.enter(1);
        phone.expect(".formula-frame.scrolls");
        QVERIFY(phone("evaluate", {"document.querySelector('.formula').getBoundingClientRect().width"})
                    .toDouble() > 400);
        phone.vote(1);
        answerWith(session.stage, 4);
        phone.expect("button.play");
        for (const QString selector : {"#status", ".option.right", ".explanation", "button.play"}) {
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
