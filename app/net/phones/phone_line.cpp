#include "net/phones/phone_line.h"

#include <QTcpSocket>
#include <QWebSocket>

namespace fairground {

PhoneLine::PhoneLine(QTcpSocket* socket, const PhoneLimits& limits, QObject* parent)
    : QObject(parent), m_limits(limits), m_socket(socket), m_address(socket->peerAddress()),
      m_port(socket->peerPort()), m_messages(limits.messages), m_bytes(limits.bytes)
{
    socket->setParent(this);
    socket->setReadBufferSize(limits.headerBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &PhoneLine::read);
    connect(socket, &QTcpSocket::disconnected, this, &PhoneLine::drop, Qt::QueuedConnection);
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &PhoneLine::drop);
    m_deadline.start(limits.handshake);
    // It may have been read from, or closed, while it waited to be taken.
    QMetaObject::invokeMethod(
        this, socket->state() == QTcpSocket::ConnectedState ? &PhoneLine::read : &PhoneLine::drop,
        Qt::QueuedConnection);
}

PhoneLine::~PhoneLine()
{
    m_state = State::Ended;
    if (m_socket)
        m_socket->abort();
    delete m_web;
    delete m_socket;
}

QTcpSocket* PhoneLine::socket() const
{
    return m_socket;
}

void PhoneLine::read()
{
    if (!m_socket || m_state == State::Ended)
        return;
    // Bytes are counted before the WebSocket takes them, since it answers pings and gathers fragments
    // unasked.
    const qint64 waiting = m_socket->bytesAvailable();
    const qint64 fresh = waiting - (m_state == State::Asking ? std::exchange(m_counted, waiting) : 0);
    if (!m_bytes.spend(static_cast<double>(fresh))) {
        m_deadline.start(0);
        m_state = State::Dismissed;
        m_socket->readAll();
    }
    if (m_state != State::Asking)
        return;
    // Left in the socket, where a WebSocket's handshake looks for it.
    const QByteArray bytes = m_socket->peek(m_limits.headerBytes);
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    if (end < 0 && bytes.size() < m_limits.headerBytes)
        return;
    m_state = State::Answered;
    if (const std::optional<WebRequest> request = end < 0 ? std::nullopt : parseWebRequest(bytes.left(end)))
        emit requested(*request);
    else
        emit unreadable(end < 0 ? 431 : 400);
}

void PhoneLine::respond(const QByteArray& head, const QByteArray& body)
{
    m_socket->readAll();
    m_socket->write(head);
    m_socket->write(body);
    m_socket->flush(); // Or else it waits for the next pass of the event loop.
    m_socket->disconnectFromHost();
    m_deadline.start(m_limits.silence);
}

void PhoneLine::upgrade(QWebSocket* web)
{
    m_web = web;
    web->setParent(this);
    web->setMaxAllowedIncomingFrameSize(m_limits.messageBytes);
    web->setMaxAllowedIncomingMessageSize(m_limits.messageBytes);
    connect(web, &QWebSocket::textMessageReceived, this, &PhoneLine::hear);
    connect(web, &QWebSocket::binaryMessageReceived, this, [this] { hear({}); });
    if (m_state == State::Answered)
        m_state = State::Open;
}

void PhoneLine::hear(const QString& text)
{
    if (m_state != State::Open && m_state != State::Admitted)
        return;
    const std::optional<PhoneMessage> message =
        m_messages.spend() ? parsePhoneMessage(text.toUtf8()) : std::nullopt;
    if (!message || (message->kind == PhoneMessage::Kind::Join) == (m_state == State::Admitted)) {
        m_state = State::Dismissed;
        m_deadline.start(0);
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
    if (m_state != State::Open && m_state != State::Admitted)
        return;
    if (m_web->bytesToWrite() > m_limits.unreadBytes) {
        m_state = State::Dismissed;
        m_deadline.start(0);
        return;
    }
    if (m_web->isValid()) {
        m_web->sendTextMessage(QString::fromUtf8(json));
        m_web->flush();
    }
}

void PhoneLine::dismiss(const QByteArray& json)
{
    if (m_state != State::Open && m_state != State::Admitted)
        return;
    send(json);
    m_state = State::Dismissed;
    if (m_web->isValid())
        m_web->close();
    m_deadline.start(m_limits.handshake);
}

void PhoneLine::drop()
{
    if (std::exchange(m_state, State::Ended) == State::Ended)
        return;
    if (m_socket)
        m_socket->abort();
    emit ended();
    deleteLater();
}

} // namespace fairground
