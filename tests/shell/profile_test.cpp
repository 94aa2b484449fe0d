#include "shell/fair.h"
#include "shell/graphics.h"
#include "shell/language.h"
#include "shell/records.h"
#include "shell/settings.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneOpensWhole()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("settings.json"), readFile(sourcePath("tests/samples/settings-v1.json")));
        writeFile(folder.filePath("records.json"), readFile(sourcePath("tests/samples/records-v1.json")));
        const Settings settings(folder.path(), nullptr);
        QVERIFY(settings.fullScreen() && settings.muted() && settings.softwareGraphics());
        QCOMPARE(settings.language(), "es");
        QCOMPARE(settings.searchEngine(), "hint");
        QCOMPARE(settings.recentPacks(),
                 QStringList({"/media/stick/año 5.fairpack", ":/packs/starter.fairpack"}));
        const Records records(folder.path(), nullptr);
        QCOMPARE(records.best("fairground-starter", "darts"), wholeUnits(140));
        QCOMPARE(records.best("fairground-starter", "millionaire"), wholeUnits(1'000'000'000'000));
        QCOMPARE(records.asked("fairground-starter"), QStringList({"0123456789ab", "ba9876543210"}));
    }

    void oddValuesReadAsDefaultsAndUnknownKeysAreKept()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("settings.json"),
                                       R"({"version": 7, "muted": "yes", "searchEngine": 4, "later": [1]})");
        Settings settings(folder.path(), nullptr);
        QVERIFY(!settings.muted());
        QCOMPARE(settings.searchEngine(), "google");
        settings.holdForThisRun("language", "ar");
        settings.setMuted(true);
        QCOMPARE(QJsonDocument::fromJson(readFile(path)).toJson(QJsonDocument::Compact),
                 R"({"later":[1],"muted":true,"searchEngine":4,"version":7})");
    }

    void aDamagedFileIsSetAside()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("records.json"), "{\"packs\": {");
        Records records(folder.path(), nullptr);
        QVERIFY(records.damaged() && records.noteScore("pack", "darts", 5));
        QCOMPARE(readFile(path + ".damaged"), "{\"packs\": {");
        QCOMPARE(Records(folder.path(), nullptr).best("pack", "darts"), 5);
    }

    void twoRunningCopiesKeepEachOthersScores()
    {
        const QTemporaryDir folder;
        Records one(folder.path(), nullptr);
        Records other(folder.path(), nullptr);
        QVERIFY(one.noteScore("pack", "darts", 9));
        QVERIFY(!other.noteScore("pack", "darts", 8));
        QVERIFY(other.noteScore("pack", "doors", 3));
        QCOMPARE(Records(folder.path(), nullptr).best("pack", "darts"), 9);
    }

    void askedQuestionsAreRememberedFromRunToRun()
    {
        const QTemporaryDir folder;
        QSet<int> asked;
        for (int run = 0; run < 20; ++run) {
            Settings settings(folder.path(), nullptr);
            Records records(folder.path(), nullptr);
            const Language language(settings, nullptr);
            Fair fair(settings, records, language, nullptr);
            fair.start("millionaire");
            asked.insert(fair.play()->state()["question"].toObject()["number"].toInt());
            QVERIFY(fair.play()->act("walk"));
        }
        QCOMPARE(asked.size(), 20);
    }

    void aCrashBeforeTheFirstFrameSwitchesToSoftware()
    {
        const QTemporaryDir folder;
        Settings settings(folder.path(), nullptr);
        Graphics(folder.path()).choose(settings);
        QVERIFY(!settings.softwareGraphics());

        // A lock held by a process that is gone.
        writeFile(folder.filePath("graphics-trial.lock"),
                  "2147483646\nfairground\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        Graphics(folder.path()).choose(settings);
        QVERIFY(Settings(folder.path(), nullptr).softwareGraphics());
        QVERIFY(Graphics::inSoftware());
    }
};

FAIRGROUND_TEST(ProfileTest)
#include "profile_test.moc"
