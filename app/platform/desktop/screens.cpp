#include "platform/desktop/screens.h"

#include "platform/desktop/window_mover.h"

#include <QGuiApplication>
#include <QScreen>

namespace fairground {

bool canPositionWindows()
{
    return !QGuiApplication::platformName().startsWith(u"wayland");
}

bool isMirrored(const QScreen* screen)
{
    return std::ranges::any_of(QGuiApplication::screens(), [&](const QScreen* other) {
        return other != screen && other->geometry().intersects(screen->geometry());
    });
}

QScreen* realScreenOf(const QWindow& window)
{
    return canPositionWindows() ? QGuiApplication::screenAt(window.geometry().center()) : window.screen();
}

bool liesWithin(const QWindow& window, const QScreen* screen)
{
    if (!screen || realScreenOf(window) != screen)
        return false;
    if (!canPositionWindows())
        return window.windowStates().testFlag(Qt::WindowFullScreen);
    return std::ranges::none_of(QGuiApplication::screens(), [&](const QScreen* other) {
        return other != screen && other->geometry().intersects(window.geometry());
    });
}

void onScreensChanged(QObject* context, const std::function<void()>& react)
{
    const auto watch = [context, react](const QScreen* screen) {
        QObject::connect(screen, &QScreen::geometryChanged, context, react);
    };
    for (const QScreen* screen : QGuiApplication::screens())
        watch(screen);
    QObject::connect(qApp, &QGuiApplication::screenAdded, context, watch);
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved,
                              &QGuiApplication::primaryScreenChanged})
        QObject::connect(qApp, signal, context, react);
}

void keepOnLiveScreen(QWindow& stage)
{
    const auto rescue = [&stage] {
        if (stage.isVisible() && !realScreenOf(stage))
            WindowMover::move(stage, QGuiApplication::primaryScreen(), stage.windowStates());
    };
    // Queued, since a screen that is being removed is still listed during its signal.
    onScreensChanged(&stage,
                     [&stage, rescue] { QMetaObject::invokeMethod(&stage, rescue, Qt::QueuedConnection); });
}

} // namespace fairground
