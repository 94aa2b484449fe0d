#pragma once

#include <QPointer>
#include <QTimer>
#include <QWindow>

#include <functional>

namespace fairground {

/// False on Wayland, which neither tells a window its place nor lets it choose one. There a window is known
/// to be on just one screen only while it fills it.
[[nodiscard]] bool canPositionWindows();

/// Mirrored screens lie on top of each other, or are reported as one.
[[nodiscard]] bool isMirrored(const QScreen* screen);

/// Where the system has put the window, or null if that is on no screen.
[[nodiscard]] QScreen* realScreenOf(const QWindow& window);

/// Whether no part of the window can be on another screen.
[[nodiscard]] bool liesWithin(const QWindow& window, const QScreen* screen);

void onScreensChanged(QObject* context, const std::function<void()>& react);

/// From now on, whenever the screens change, a stage that is on none of them moves to the main one.
void keepOnLiveScreen(QWindow& stage);

/// Asks the system to put a window on another screen. That takes time and may be refused, so judge the
/// outcome by `realScreenOf`.
class WindowMover : public QObject {
    Q_OBJECT

public:
    /// Cancels any move of the window that is in progress.
    static void move(QWindow& window, QScreen* screen, Qt::WindowStates states);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    WindowMover(QWindow& window, QScreen* screen, Qt::WindowStates states);

    void finishMove();
    void reshow();
    void retryIfMisplaced();

    QWindow& m_window;
    QPointer<QScreen> m_screen;
    Qt::WindowStates m_states;
    QTimer m_wait;
    int m_triesLeft = 5;
};

/// That size in the middle of the screen, or as much of it as fits.
[[nodiscard]] QRect centredOn(const QScreen* screen, QSize size);

} // namespace fairground
