#include "pack/pack_file.h"
#include "support/desk.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

/// A profile with the recovery files as they are at this moment.
Profile afterACrash(const Desk& desk)
{
    for (const QString& file : Recovery::filesIn(desk.path("data/recovery")))
        writeFile(desk.path("crashed/recovery/" + QFileInfo(file).fileName()), readFile(file));
    return {desk.path("crashed"), desk.path("crashed")};
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forbidWarnings(); }

    void textStillBeingTypedIsOfferedBack()
    {
        const Desk first(packOf(1));
        first.press(Qt::Key_F6);
        first.type("Half a th");
        first.settle();
        QCOMPARE(first.focused(), "cellLine");

        Desk second(Launch{.file = first.path("test.fairpack")}, afterACrash(first));
        second.answer("restore");
        second.settle();
        QVERIFY2(second.messages().contains("test.fairpack"), qPrintable(second.messages()));
        QCOMPARE(second.app().editors().windows().size(), 1);
        QVERIFY(second.pack() == first.pack() && second.window().isWindowModified());
        second.press(QKeySequence::Save);
        QVERIFY(loadPack(first.path("test.fairpack")).pack == first.pack());
        QCOMPARE(Recovery::filesIn(first.path("crashed/recovery")), QStringList());
    }

    void laterKeepsTheCopyAndDiscardRemovesIt()
    {
        const Desk first;
        first.type("Never saved");
        first.settle();
        const Profile profile = afterACrash(first);
        for (const auto& [answer, left] : {std::pair{"later", 1}, {"discard", 0}}) {
            Desk again({}, profile);
            again.answer(answer);
            again.settle();
            QVERIFY(again.messages().contains("Never saved"));
            QCOMPARE(again.app().editors().orphanedRecoveryFiles().size(), left);
        }
    }

    void aCopyIsKeptOnlyWhileThereIsUnsavedWork()
    {
        Desk desk(packOf(1));
        const auto copies = [&] {
            desk.settle();
            return Recovery::filesIn(desk.path("data/recovery")).size();
        };
        QCOMPARE(copies(), 0);
        desk.type("a");
        QCOMPARE(copies(), 1);
        desk.press(QKeySequence::Undo);
        QCOMPARE(copies(), 0);
        desk.type("b");
        desk.press(QKeySequence::Save);
        QCOMPARE(copies(), 0);
        desk.press(QKeySequence::Undo);
        QCOMPARE(copies(), 1);
    }

    void steadyTypingDoesNotPutTheCopyOff()
    {
        Desk desk;
        QVERIFY(QTest::qWaitFor(
            [&] {
                desk.type("a");
                return QFile::exists(desk.window().openDoc().recovery.file());
            },
            20'000));
    }

    void aDamagedCopyIsSetAsideAndNamed()
    {
        const QTemporaryDir folder;
        const QString file = writeFile(folder.filePath("recovery/a.fairpack"), "{\"format\": ");
        Desk desk({}, Profile{folder.path(), folder.path()});
        desk.answer("ok");
        desk.settle();
        QVERIFY(desk.messages().contains("a.fairpack.damaged"));
        QCOMPARE(readFile(file + ".damaged"), "{\"format\": ");
    }

    void aCopyThatCannotBeKeptIsSaid()
    {
        const Desk desk;
        writeFile(desk.path("data/recovery"), "a file where the folder should be");
        desk.type("a");
        QTRY_VERIFY(desk.notice().startsWith("No recovery copy can be kept"));
    }

    void aSecondLaunchHandsItsFileToTheFirst()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux does the environment say where the profile is");
#endif
        const QTemporaryDir home;
        const QString folder = QFileInfo(home.path()).canonicalFilePath();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, folder);
        const auto launch = [&](QProcess& process, const QString& name) {
            writeFile(folder + "/" + name + "/é 1.fairpack", writePack(packOf(1)));
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(folder + "/" + name);
            process.start(QCoreApplication::applicationDirPath() + "/fairground", {"--edit", "é 1.fairpack"});
        };
        const auto opened = [&](const QString& name) {
            return Settings(folder + "/Fairground", nullptr).recentEdits().value(0) ==
                   folder + "/" + name + "/é 1.fairpack";
        };
        QProcess first;
        QProcess second;
        QProcess third;
        const auto stop = qScopeGuard([&] {
            for (QProcess* process : {&first, &second, &third}) {
                process->kill();
                process->waitForFinished();
            }
        });
        launch(first, "one");
        QTRY_VERIFY_WITH_TIMEOUT(opened("one"), 30'000);
        launch(second, "two");
        QVERIFY(second.waitForFinished() && second.exitStatus() == QProcess::NormalExit &&
                second.exitCode() == 0);
        QTRY_VERIFY_WITH_TIMEOUT(opened("two"), 30'000);

        // A crash leaves the lock and the socket behind.
        first.kill();
        QVERIFY(first.waitForFinished());
        launch(third, "three");
        QTRY_VERIFY_WITH_TIMEOUT(opened("three"), 30'000);
        QCOMPARE(third.state(), QProcess::Running);
    }
};

FAIRGROUND_TEST(RecoveryTest)
#include "recovery_test.moc"
