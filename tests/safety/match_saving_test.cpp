#include "classes/poll.h"
#include "support/disk_watch.h"
#include "support/packs.h"
#include "support/phone.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

using Phones = std::vector<std::unique_ptr<Phone>>;

Phones phonesIn(Lobby& lobby, int count)
{
    Phones phones(count);
    std::generate(phones.begin(), phones.end(), [&] { return std::make_unique<Phone>(lobby, "Al", 1); });
    return phones;
}

qsizetype acknowledged(const Phones& phones)
{
    return std::count_if(phones.begin(), phones.end(),
                         [](const auto& phone) { return !phone->latest("counted").isEmpty(); });
}

} // namespace

class MatchSavingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void aMoveShowsOnlyOnceItIsOnTheDisk()
    {
        NEED_LINUX();
        Stage stage;
        startMatch(stage, {.game = "darts"});
        GameSession& session = matchOf(stage);
        const DiskWatch watch;
        DiskWatch::hold(true);
        QVERIFY(act(session, "answer 1"));
        QVERIFY(!act(session, "next") && !act(session, "throw"));
        QTest::qWait(50);
        QCOMPARE(stateOf(session.session())["phase"], "ask");
        DiskWatch::hold(false);
        QTRY_COMPARE(stateOf(session.session())["phase"], "verdict");
        QVERIFY(DiskWatch::synced().contains(QFileInfo(session.path()).canonicalFilePath()));
        QCOMPARE(DiskWatch::syncedByTheWindow(), QStringList());
    }

    void votesAreAcknowledgedOnlyOnceTheyAreOnTheDiskTogether()
    {
        NEED_LINUX();
        Stage stage;
        const Phones phones = phonesIn(startWithPhones(stage, {}), 20);
        stage.awaitSaves();
        const DiskWatch watch;
        DiskWatch::hold(true);
        for (const auto& phone : phones)
            phone->move("vote", 2);
        QCOMPARE(acknowledged(phones), 0);
        DiskWatch::hold(false);
        QTRY_COMPARE(acknowledged(phones), 20);
        QCOMPARE(DiskWatch::synced().size(), 2);
        QCOMPARE(DiskWatch::syncedByTheWindow(), QStringList());
    }

    void whatAFullDiskRefusedIsSavedOnceThereIsRoom_data()
    {
        QTest::addColumn<bool>("closes");
        QTest::newRow("by itself") << false;
        QTest::newRow("as the window closes") << true;
    }

    void whatAFullDiskRefusedIsSavedOnceThereIsRoom()
    {
        NEED_LINUX();
        QFETCH(const bool, closes);
        Stage stage;
        const Phones phones = phonesIn(startWithPhones(stage, {}), 20);
        const QString path = matchOf(stage).path();
        stage.awaitSaves();
        const DiskWatch watch;
        DiskWatch::refuse("matches");
        for (const auto& phone : phones)
            phone->move("vote", 2);
        QTRY_VERIFY(stage.text("noticeText").contains("The disk is full."));
        stage.click("noticeNo");
        clickAndSkip(stage, "closeQuestion");
        QCOMPARE(stage.state()["phase"], "verdict");
        QCOMPARE(acknowledged(phones), 0);

        DiskWatch::refuse({});
        if (closes)
            QVERIFY(stage.window().close());
        else
            QTRY_COMPARE(acknowledged(phones), 20);
        const Session match = std::get<MatchFile>(MatchFile::load(path)).session();
        const VoteLog voteLog = std::get<VoteLog>(VoteLog::load(path + voteLogSuffix, 4));
        QCOMPARE(match.settledAnswers().size(), 1);
        QCOMPARE(voteLog.pupils().size(), 20);
        for (const Pupil& pupil : voteLog.pupils())
            QCOMPARE(tallyOf(match, voteLog, pupil.id).answers, 1);
    }

    void whatADriveHasLostIsSaid_data()
    {
        QTest::addColumn<QByteArray>("match");
        QTest::addColumn<QByteArray>("pupils");
        QTest::addColumn<QString>("said");
        const QByteArray match = readFile(sourcePath("tests/samples/darts-v1.fairmatch"));
        const QByteArray pupils = readFile(sourcePath("tests/samples/darts-v1.fairmatch.pupils"));
        const auto zeroed = [](const QByteArray& bytes, qsizetype count) {
            return bytes.chopped(count).leftJustified(bytes.size(), '\0');
        };
        QTest::newRow("the match's end") << zeroed(match, 30) << pupils << "The moves from there on are lost";
        QTest::newRow("the pupils' end") << match << zeroed(pupils, 30) << "names or answers may be missing";
        QTest::newRow("all pupils") << match << zeroed(pupils, pupils.size()) << "their own answers are lost";
        QTest::newRow("no bytes") << match << QByteArray() << "their own answers are lost";
        QTest::newRow("both") << zeroed(match, 30) << QByteArray() << "\nIts list of pupils is damaged";
    }

    void whatADriveHasLostIsSaid()
    {
        QFETCH(const QByteArray, match);
        QFETCH(const QByteArray, pupils);
        QFETCH(const QString, said);
        Stage stage;
        const QString path = writeFile(stage.path("data/matches/a.fairmatch"), match);
        writeFile(path + voteLogSuffix, pupils);
        QVERIFY(matchesOf(stage).report(path).opened);
        QTRY_VERIFY(stage.text("noticeText").contains(said));
        stage.click("noticeNo");
        matchesOf(stage).resume(path);
        QTRY_VERIFY(stage.text("noticeText").contains(said));
    }

    void theFrozenPupilsOpenWhole()
    {
        const VoteLog voteLog =
            std::get<VoteLog>(VoteLog::load(sourcePath("tests/samples/darts-v2.fairmatch.pupils"), 3));
        QCOMPARE(voteLog.damagedLine(), 0);
        QCOMPARE(voteLog.pupils().values(),
                 (QList<Pupil>{{1, QString(64, u'a'), "Zoë", 0, false, 0, true},
                               {2, QString(64, u'b'), "李明", 1, false, 1, false}}));
        QVERIFY(voteLog.vote({1, 0}, 2) == Response(Pick{1}));
        QCOMPARE(voteLog.audience({1, 0}), (QList<int>{0, 3, 1, 0}));
        QVERIFY(voteLog.isSealed({1, 0}));
    }
};

FAIRGROUND_TEST(MatchSavingTest)
#include "match_saving_test.moc"
