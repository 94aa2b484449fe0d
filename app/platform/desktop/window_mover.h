#pragma once

#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace fairground {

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
