#include "pack/pack_file.h"
#include "support/packs.h"
#include "support/phone.h"
#include "support/screen_checks.h"
#include "support/stage_inspection.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class PhoneScreensTest : public ScreenChecks {
    Q_OBJECT

    // No words, since the pseudo-language would take them for English.
    QStringList m_names{"1", "2", "3", "4"};
    QList<Team> m_teams = resized({}, 8);

protected:
    void tour(Stage& stage, const Pack& pack, const std::function<void(const QString&)>& visit) override
    {
        const auto at = [&](const QString& screen, const QString& sign) {
            QTRY_VERIFY2(stage.shows(sign), qPrintable(screen));
            stage.settle();
            visit("phones-" + screen);
        };
        stage.drop(QUrl::fromLocalFile(writeFile(stage.path("1.fairpack"), writePack(pack))));
        Lobby& lobby = startWithPhones(stage, {.teams = m_teams, .rounds = 2});
        std::vector<std::unique_ptr<Phone>> phones;
        for (const QString& name : m_names + QStringList{m_names.last()}) {
            const int count = static_cast<int>(phones.size());
            phones.push_back(std::make_unique<Phone>(lobby, name, count < 2 ? 1 : 2 + count % 7));
        }
        for (size_t count = 0; count < phones.size(); ++count)
            phones[count]->vote(static_cast<int>(1 + count % 4));
        QTRY_COMPARE(matchOf(stage).turnout().tied, true);
        at("vote", "closeQuestion");
        stage.click("audience");
        at("audience", "addHands");
        stage.click("addHands");
        at("audience-hands", "hands1Five");
        stage.click("audienceBack");

        const QString last = "pupil" + QString::number(phones.size());
        phones[phones.size() - 2]->hangUp();
        QTRY_COMPARE(lobby.connected(), m_names.size());
        lobby.setRemoved(static_cast<int>(phones.size()) - 2, true);
        stage.click("phones");
        at("lobby", last);
        stage.click(last);
        at("pupil", "samePupil");
        stage.click("pupilDone");
        const Phone newcomer(lobby, "0");
        const QString held = "pupil" + QString::number(phones.size() + 1);
        at("lobby-held", held);
        stage.click(held);
        at("pupil-held", "removePupil");
        stage.click("pupilDone");
        stage.click("connectionHelp");
        at("help", "network1");
        stage.click("connectionDone");
        stage.click("lobbyDone");

        clickAndSkip(stage, "closeQuestion");
        QMetaObject::invokeMethod(stage.find("matchScene"), "showReport",
                                  Q_ARG(QString, matchOf(stage).path()));
        stage.click("pupilsPage");
        at("report", "reportRow1");
    }

private slots:
    void aWholeClassWithLongNamesFits()
    {
        const QScopedValueRollback names(
            m_names, QStringList{"Al", "Sam", "ليلى", "李明", "Zoë", "Oleksandr", "Priya", "Mary Ann", "Tom",
                                 "Maximiliane Obermeier-Li", "Wolfeschlegelstein", "Kofi", "Sam"});
        const QScopedValueRollback teams(m_teams);
        m_teams[0].name = "The Magnificent Mathematicians";
        m_teams[1].name = "Donaudampfschifffahrtskapitäne";
        Stage stage;
        expectOfEveryScreen(stage, starterPack(), [&] { return unreadable(stage); });
    }
};

FAIRGROUND_TEST(PhoneScreensTest)
#include "phone_screens_test.moc"
