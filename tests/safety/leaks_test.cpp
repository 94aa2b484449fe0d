#include "pack/pack_file.h"
#include "phones/room/pupil_names.h"
#include "support/imports.h"
#include "support/packs.h"
#include "support/phone.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

QStringList filesUnder(const QString& folder)
{
    QStringList files;
    for (QDirIterator walk(folder, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();)
        files.append(walk.next());
    return files;
}

} // namespace

class LeaksTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void aPicturesDescriptionWaitsForTheRevealUnlessThePupilNeedsIt()
    {
        Pack pack = packOf(1);
        pack.questions[0].picture = choiceOf(pack.questions[0]).options[0].picture = "flag";
        pack.pictures.insert("flag", {pngOf(40, 30), {"Flag of Morocco"}});
        Stage stage(pack, {});
        Lobby& lobby = startWithPhones(stage, {.rounds = 1});
        Phone blind(lobby, "Ann", 1);
        Phone sighted(lobby, "Ben", 1);
        stage.click("phones");
        QTRY_VERIFY(stage.shows("pupil1"));
        stage.click("pupil1");
        stage.settle();
        stage.click("describePictures");
        stage.click("pupilDone");
        stage.click("lobbyDone");
        QCOMPARE(blind.sees().value("question")["alt"], "Flag of Morocco");
        QVERIFY(sighted.sees().contains(u"question") && sighted.heard.filter("Morocco").isEmpty());
        answerWith(stage, 1);
        QCOMPARE(sighted.sees().value("question")["alt"], "Flag of Morocco");
    }

    void filesWithNamesAreTheUsersAlone()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no modes");
#endif
        const QTemporaryDir folder;
        for (const char* name : {"teams.json", "teams.json.damaged", "matches/old.fairmatch.pupils"})
            QVERIFY(
                QFile::setPermissions(writeFile(folder.filePath(name), "{}"), QFile::Permissions(0x6644)));
        Stage stage({}, {1280, 720}, Profile{folder.path(), folder.path()});
        const Phone phone(startWithPhones(stage, {.className = "7B"}), "Al", 1);
        stage.awaitSaves();
        matchesOf(stage).exportReport(matchOf(stage).path(), "xlsx", folder.filePath("report.xlsx"));
        const QStringList files = filesUnder(folder.path()) << folder.filePath("matches");
        QVERIFY(files.size() >= 7);
        for (const QString& file : files)
            QTRY_VERIFY2((QFile::permissions(file) & QFile::Permissions(0x77)) == 0, qPrintable(file));
    }

    void deleteAllLeavesNoName()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("teams.json"), R"({"classes": {"Badgers")");
        Stage stage({}, {1280, 720}, Profile{folder.path(), folder.path()});
        Lobby& lobby = startWithPhones(stage, {.className = "Badgers"});
        const Phone phone(lobby, "Badgersby", 1);
        answerWith(stage, wrongOption(stage));
        matchesOf(stage).makePack(matchOf(stage).path());
        Pack released = packOf(1);
        released.id = "missed-1-2";
        released.title.own = "Missed in Badgers · Rivers";
        QVERIFY(stage.app().stageController().open(
            writeFile(folder.filePath("packs/Missed in Badgers · Rivers.fairpack"), writePack(released))));

        matchesOf(stage).discardAll();
        QVERIFY(lobby.pupils().isEmpty() && !stage.shows("notice"));
        QCOMPARE(stage.text("packTitle"), "Missed in Rivers");
        QCOMPARE(filesUnder(folder.filePath("packs")).size(), 2);
        for (const QString& file : filesUnder(folder.path()))
            QVERIFY2(!(file + readFile(file)).contains("badgers", Qt::CaseInsensitive), qPrintable(file));
    }

    void aRemovedPupilIsNamelessAndStaysOut()
    {
        Stage stage;
        Lobby& lobby = startWithPhones(stage, {});
        const Phone rude(lobby, "Rude", 1);
        lobby.setRemoved(1, true);
        Phone again(lobby, "Ruder", 1);
        QVERIFY(again.me().value("held").toBool() && !again.vote(1));
        stage.click("phones");
        QTRY_COMPARE(stage.text("pupil2Name"), "Number 2");
        QCOMPARE(stage.text("pupil1Name"), "Number 1");
        stage.click("pupil1");
        stage.settle();
        QCOMPARE(stage.text("pupilName"), "");
        stage.click("pupilDone");
        stage.click("pupil2");
        stage.settle();
        QCOMPARE(stage.text("pupilName"), "Ruder");
        stage.click("removePupil");
        QCOMPARE(again.me().value("removed"), false);
    }

    void namesThatLookAlikeAreOne_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("same");
        for (const char* typed : {"Tom Ian\ufe0f", "T\u043em Ian", "\u0422\u041e\u041c IAN", "tom ian",
                                  "Tom lan", "Tom Ian\u2800", "Tom\ufffc Ian", "Ｔom Ian", "Tom Ian."})
            QTest::newRow(typed) << typed << true;
        for (const char* typed : {"Tim Ian", "Tom Jan", "Tom Ian 🦊", "Том Ян"})
            QTest::newRow(typed) << typed << false;
    }

    void namesThatLookAlikeAreOne()
    {
        QFETCH(const QString, typed);
        VoteLog voteLog;
        voteLog.put({0, "a", "Tom Ian"});
        QTEST(distinctName(tidyName(typed), voteLog).endsWith(" 2"), "same");
    }

    void aNameThatShowsNothingIsNone()
    {
        for (const char* typed :
             {"\ufffc", "\ufe0f", "\u034f", "\u17b4", "\U000e0041", "\U0001d159", "\ue000", "\u115f"})
            QCOMPARE(tidyName(typed), "");
        QCOMPARE(tidyName("❤\ufe0f"), "❤\ufe0f");
    }
};

FAIRGROUND_TEST(LeaksTest)
#include "leaks_test.moc"
