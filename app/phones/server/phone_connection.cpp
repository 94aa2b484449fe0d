#include "phones/server/phone_connection.h"

namespace fairground {

PhoneConnection::PhoneConnection(const QHostAddress& address, const PhoneLimits& limits, QObject* parent)
    : QObject(parent), m_limits(limits), m_address(address), m_messages(limits.messages),
      m_bytes(limits.bytes)
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &PhoneConnection::drop);
    m_deadline.start(limits.handshake);
}

void PhoneConnection::open()
{
    if (m_state == State::New)
        m_state = State::Open;
}

void PhoneConnection::dropSoon()
{
    m_state = State::Dismissed;
    m_deadline.start(0);
}

bool PhoneConnection::countBytes(qint64 count)
{
    if (m_bytes.spend(static_cast<double>(count)))
        return true;
    dropSoon();
    return false;
}

void PhoneConnection::receive(const QByteArray& json)
{
    if (!isOpen())
        return;
    const std::optional<PhoneMessage> message = m_messages.spend() ? parsePhoneMessage(json) : std::nullopt;
    if (!message || (message->kind == PhoneMessage::Kind::Join) == (m_state == State::Admitted)) {
        dropSoon();
        return;
    }
    if (m_state == State::Admitted)
        m_deadline.start(m_limits.idleTimeout);
    emit messageReceived(*message);
}

void PhoneConnection::admit()
{
    m_state = State::Admitted;
    m_deadline.start(m_limits.idleTimeout);
    emit admitted();
}

void PhoneConnection::send(const QByteArray& json)
{
    if (!isOpen())
        return;
    if (unread() > m_limits.unreadBytes)
        dropSoon();
    else
        write(json);
}

void PhoneConnection::sendAndClose(const QByteArray& json)
{
    if (!isOpen())
        return;
    send(json);
    m_state = State::Dismissed;
    m_deadline.start(m_limits.handshake);
    closeGracefully();
}

void PhoneConnection::drop()
{
    if (std::exchange(m_state, State::Ended) == State::Ended)
        return;
    abort();
    emit ended();
    deleteLater();
}

} // namespace fairground
