#include "support/imports.h"
#include "support/match_stage.h"
#include "support/suite.h"

#include <QtTest>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#endif

using namespace fairground;
using namespace fairground::test;

/// Stands in for the desktop's screen saver.
class ScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QList<uint> cookies;
    uint given = 0;

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the names are the interface's.
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/)
    {
        return cookies.emplace_back(++given);
    }
    void UnInhibit(uint cookie) { cookies.removeOne(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

class AwakeTest : public QObject {
    Q_OBJECT

private slots:
    void theScreenStaysOnOnlyDuringPlay()
    {
#ifdef QT_DBUS_LIB
        NEED_TOOL("dbus-daemon");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        const auto stop = qScopeGuard([&] {
            daemon.terminate();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection bus = QDBusConnection::connectToBus(QString(address), "desktop");
        ScreenSaver saver;
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));

        Stage stage;
        startMatch(stage, {});
        QTRY_COMPARE(saver.cookies, QList<uint>{1});
        stage.click("home");
        QTRY_VERIFY(saver.cookies.isEmpty());
        // Left before the desktop has answered.
        stage.app().stageController().start("darts");
        stage.app().stageController().leave();
        QTRY_VERIFY(saver.given == 2 && saver.cookies.isEmpty());
#else
        QSKIP("Only Linux's screen saver can be stood in for.");
#endif
    }
};

FAIRGROUND_TEST(AwakeTest)
#include "awake_test.moc"
