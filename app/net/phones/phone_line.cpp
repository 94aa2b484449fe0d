#include "net/phones/phone_line.h"

namespace fairground {

PhoneLine::PhoneLine(const QHostAddress& address, const PhoneLimits& limits, QObject* parent)
    : QObject(parent), m_limits(limits), m_address(address), m_messages(limits.messages),
      m_bytes(limits.bytes)
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &PhoneLine::drop);
    m_deadline.start(limits.handshake);
}

void PhoneLine::open()
{
    if (m_state == State::New)
        m_state = State::Open;
}

void PhoneLine::cutOff()
{
    m_state = State::Dismissed;
    m_deadline.start(0);
}

bool PhoneLine::countBytes(qint64 count)
{
    if (m_bytes.spend(static_cast<double>(count)))
        return true;
    cutOff();
    return false;
}

void PhoneLine::hear(const QByteArray& json)
{
    if (!isOpen())
        return;
    const std::optional<PhoneMessage> message = m_messages.spend() ? parsePhoneMessage(json) : std::nullopt;
    if (!message || (message->kind == PhoneMessage::Kind::Join) == (m_state == State::Admitted)) {
        cutOff();
        return;
    }
    if (m_state == State::Admitted)
        m_deadline.start(m_limits.silence);
    emit heard(*message);
}

void PhoneLine::admit()
{
    m_state = State::Admitted;
    m_deadline.start(m_limits.silence);
    emit admitted();
}

void PhoneLine::send(const QByteArray& json)
{
    if (!isOpen())
        return;
    if (unread() > m_limits.unreadBytes)
        cutOff();
    else
        write(json);
}

void PhoneLine::dismiss(const QByteArray& json)
{
    if (!isOpen())
        return;
    send(json);
    m_state = State::Dismissed;
    m_deadline.start(m_limits.handshake);
    hangUp();
}

void PhoneLine::drop()
{
    if (std::exchange(m_state, State::Ended) == State::Ended)
        return;
    abort();
    emit ended();
    deleteLater();
}

} // namespace fairground
