#pragma once

#include "phones/server/phone_limits.h"
#include "phones/server/phone_message.h"

#include <QHostAddress>
#include <QTimer>

namespace fairground {

/// The messages to and from one phone, kept within the limits, whatever carries them. It deletes itself when
/// it has ended.
class PhoneConnection : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] QHostAddress address() const { return m_address; }

    /// It is a pupil's, and may stay for as long as it is heard from.
    void admit();
    void send(const QByteArray& json);

    /// Sends last words, and hears nothing more.
    void dismiss(const QByteArray& json);
    void drop();

    /// Bytes that wait here for the phone.
    [[nodiscard]] virtual qint64 unread() const = 0;

signals:
    void heard(const fairground::PhoneMessage& message);
    void admitted();
    /// Once, and never from within `send`.
    void ended();

protected:
    enum class State { New, Open, Admitted, Dismissed, Ended };

    PhoneConnection(const QHostAddress& address, const PhoneLimits& limits, QObject* parent);

    [[nodiscard]] const PhoneLimits& limits() const { return m_limits; }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isOpen() const { return m_state == State::Open || m_state == State::Admitted; }
    void open();
    void endIn(std::chrono::milliseconds time) { m_deadline.start(time); }

    /// Ends the line, and returns false, if that is more than it may send.
    bool countBytes(qint64 count);
    void hear(const QByteArray& json);

private:
    virtual void write(const QByteArray& json) = 0;
    /// Once what was written has gone out.
    virtual void hangUp() = 0;
    virtual void abort() = 0;

    void cutOff();

    PhoneLimits m_limits;
    QHostAddress m_address;
    State m_state = State::New;
    QTimer m_deadline;
    RateLimiter m_messages;
    RateLimiter m_bytes;
};

} // namespace fairground
