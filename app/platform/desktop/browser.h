#pragma once

#include <QObject>

namespace fairground {

/// Opens an address in the system's browser.
class Browser : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool visiting READ visiting NOTIFY changed)
    Q_PROPERTY(bool failed READ failed NOTIFY changed)

public:
    explicit Browser(QObject* parent) : QObject(parent) {}

    /// From `visit` until `reset` or a failure. The stage leaves full screen meanwhile, which on
    /// some desktops would keep the browser behind it.
    [[nodiscard]] bool visiting() const { return m_state == State::Visiting; }

    /// No browser opened. This may be learnt some time after `visit`.
    [[nodiscard]] bool failed() const { return m_state == State::Failed; }

    /// `address` is percent-encoded.
    Q_INVOKABLE void visit(const QString& address);
    Q_INVOKABLE void reset() { setState(State::Idle); }
    Q_INVOKABLE static void copy(const QString& text);

signals:
    void changed();

private:
    enum class State { Idle, Visiting, Failed };

    void setState(State state);
    void visitThrough(const QString& opener, const QString& address);

    State m_state = State::Idle;
    int m_visits = 0;
};

} // namespace fairground
