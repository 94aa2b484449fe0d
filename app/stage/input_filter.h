#pragma once

#include <QObject>
#include <QPointF>
#include <QPointer>

#include <optional>

class QKeyEvent;
class QPointerEvent;

namespace fairground {

/// Sees the stage's input before any item does, so that no screen can forget these rules: a click or key
/// during an animation only finishes it, a double tap or a held key counts once, and the app's own keys
/// work everywhere. Install it as the window's event filter.
class InputFilter : public QObject {
    Q_OBJECT
    /// The running animation, which has a `finish()` method, or null.
    Q_PROPERTY(QObject* animation READ animation WRITE setAnimation NOTIFY animationChanged)
    /// The last input was a key, so the focus should show.
    Q_PROPERTY(bool keyboardInUse MEMBER m_keyboardInUse NOTIFY keyboardInUseChanged)
    /// What a QWERTY keyboard has in place of the last key, if that was of another layout. See
    /// `latinLetterOf`.
    Q_PROPERTY(QString latinLetter MEMBER m_latinLetter NOTIFY latinLetterChanged)

public:
    explicit InputFilter(QObject* parent) : QObject(parent) {}

    [[nodiscard]] QObject* animation() const { return m_animation; }
    void setAnimation(QObject* animation)
    {
        m_animation = animation;
        emit animationChanged();
    }

    /// True if there was one to finish.
    Q_INVOKABLE bool finishAnimation();

    /// The next tap counts however soon it comes. For a button that is pressed in quick runs, as plus is.
    Q_INVOKABLE void allowRepeat() { m_lastTap.reset(); }

    bool eventFilter(QObject* window, QEvent* event) override;

signals:
    void animationChanged();
    void keyboardInUseChanged();
    void latinLetterChanged();
    void muteKeyPressed();
    void fullScreenKeyPressed();
    void repeatKeyPressed();

private:
    struct Tap {
        quint64 time;
        QPointF place;
    };

    // Each is true when the event must go no further.
    bool takeKey(const QKeyEvent& key, bool typing);
    bool takePress(const QPointerEvent& press);

    void setKeyboardInUse(bool inUse);

    QPointer<QObject> m_animation;
    std::optional<Tap> m_lastTap;
    QString m_latinLetter;
    bool m_lastTouch = false;
    bool m_swallowing = false;
    bool m_keyboardInUse = false;
};

} // namespace fairground
