#include "support/packs.h"
#include "support/stage.h"
#include "support/suite.h"

#include <QClipboard>
#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class SearchStageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QByteArray m_path = qgetenv("PATH");

    /// Puts an `xdg-open` on the PATH that writes down its argument and exits with this status.
    bool standIn(int status)
    {
        QFile::remove(m_folder.filePath("xdg-open.asked"));
        const QString script =
            writeFile(m_folder.filePath("xdg-open"), "#!/bin/sh\nprintf %s \"$1\" > \"$0.asked\"\nexit " +
                                                         QByteArray::number(status) + '\n');
        qputenv("PATH", QFile::encodeName(m_folder.path()));
        return QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    static Pack sums()
    {
        Pack pack;
        pack.questions = {question("What is 2+2 $(id)?"), question("What is 3+3?")};
        pack.questions[1].hint = {"Half a dozen"};
        pack.shuffling().questions = pack.shuffling().options = false;
        return pack;
    }

    static constexpr const char* address = "https://www.google.com/search?safe=active&q=2%2B2%20%24%28id%29";

private slots:
    void init()
    {
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
        QSKIP("Only xdg-open can be stood in for, and a real browser must not open.");
#endif
        forbidWarnings();
    }

    void cleanup()
    {
        qputenv("PATH", m_path);
    }

    void theBrowserOpensFromFullScreenAndTheGameWaits()
    {
        QVERIFY(standIn(0));
        Stage stage(sums(), {.game = "millionaire"});
        stage.press(Qt::Key_F11);
        QCOMPARE(stage.window().visibility(), QWindow::FullScreen);
        stage.type("  ");
        stage.click("search");
        QTRY_COMPARE(readFile(m_folder.filePath("xdg-open.asked")), address);
        QCOMPARE(stage.window().visibility(), QWindow::Windowed);
        stage.type("1");
        QVERIFY(!stage.shows("confirm"));
        stage.click("searchDone");
        QTRY_COMPARE(stage.window().visibility(), QWindow::FullScreen);
        QVERIFY(stage.property("search", "spent").toBool());
    }

    void withNoBrowserTheLifelineIsKeptAndTheLinkShown()
    {
        QVERIFY(standIn(3));
        Stage stage(sums(), {.game = "millionaire"});
        stage.type("  s");
        QTRY_COMPARE(stage.text("searchText"), "https://www.google.com/search?safe=active&q=2%2B2 %24(id)");
        stage.click("copyLink");
        QCOMPARE(QGuiApplication::clipboard()->text(), address);
        stage.press(Qt::Key_Escape);
        QVERIFY(stage.state()["usable"].toArray().contains("search"));
    }

    void aRoomWithNoInternetGetsTheHint()
    {
        QVERIFY(standIn(0));
        Stage stage(sums(), {.game = "millionaire"});
        stage.type("  ");
        for (const char* button : {"settings", "engine4", "closeSettings", "search"})
            stage.click(button);
        QVERIFY(stage.text("noticeText").contains(u"no hint"));
        stage.type(" 1y   ");
        QVERIFY(!stage.shows("hint"));
        stage.type("s");
        QCOMPARE(stage.text("hint"), "Half a dozen");
        QVERIFY(stage.property("search", "spent").toBool());
        QVERIFY(!QFile::exists(m_folder.filePath("xdg-open.asked")));
    }
};

FAIRGROUND_TEST(SearchStageTest)
#include "search_stage_test.moc"
