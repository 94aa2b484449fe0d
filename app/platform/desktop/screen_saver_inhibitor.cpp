#include "platform/desktop/screen_saver_inhibitor.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <QProcess>
#else
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace fairground {

void ScreenSaverInhibitor::keepAwake(bool wanted)
{
    if (std::exchange(m_wanted, wanted) != wanted)
        applyToSystem();
}

#ifdef Q_OS_WIN

void ScreenSaverInhibitor::applyToSystem()
{
    SetThreadExecutionState(m_wanted ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED
                                     : ES_CONTINUOUS);
}

#elif defined(Q_OS_MACOS)

void ScreenSaverInhibitor::applyToSystem()
{
    if (m_wanted) {
        (new QProcess(this))
            ->start("/usr/bin/caffeinate", {"-d", "-w", QString::number(QCoreApplication::applicationPid())});
    } else if (auto* running = findChild<QProcess*>()) {
        running->kill();
        running->waitForFinished();
        delete running;
    }
}

#else

namespace {

QDBusMessage toScreenSaver(const QString& method, const QVariantList& arguments)
{
    QDBusMessage message = QDBusMessage::createMethodCall(
        "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver", method);
    message.setArguments(arguments);
    return message;
}

/// Ends the inhibition with the cookie from the desktop's reply, which must have arrived.
void release(QDBusPendingCallWatcher* request)
{
    if (const QDBusPendingReply<uint> reply = *request; reply.isValid())
        QDBusConnection::sessionBus().send(toScreenSaver("UnInhibit", {reply.value()}));
    request->setParent(nullptr);
    request->deleteLater();
}

} // namespace

void ScreenSaverInhibitor::applyToSystem()
{
    if (m_wanted) {
        //: The desktop may show this as the reason why the screen stays on
        const QString reason = tr("A game is being played");
        const QDBusMessage call = toScreenSaver("Inhibit", {QString("Fairground"), reason});
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call), this);
    } else if (auto* request = findChild<QDBusPendingCallWatcher*>(); request && request->isFinished()) {
        release(request);
    } else if (request) {
        request->setParent(QCoreApplication::instance());
        connect(request, &QDBusPendingCallWatcher::finished, request, release);
    }
}

#endif

} // namespace fairground
