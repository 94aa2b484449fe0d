#include "phones/server/socket_connection.h"

#include <QTcpSocket>
#include <QWebSocket>

namespace fairground {

SocketConnection::SocketConnection(QTcpSocket* socket, const PhoneLimits& limits, QObject* parent)
    : PhoneConnection(socket->peerAddress(), limits, parent), m_socket(socket), m_port(socket->peerPort())
{
    socket->setParent(this);
    socket->setReadBufferSize(limits.headerBytes + limits.messageBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &SocketConnection::read);
    connect(socket, &QTcpSocket::disconnected, this, &SocketConnection::drop, Qt::QueuedConnection);
    // It may have been read from, or closed, while it waited to be taken.
    if (socket->state() == QTcpSocket::ConnectedState)
        QMetaObject::invokeMethod(this, &SocketConnection::read, Qt::QueuedConnection);
    else
        closeAfter({});
}

SocketConnection::~SocketConnection()
{
    if (m_socket) {
        m_socket->disconnect(this);
        m_socket->abort();
    }
    delete m_web;
    delete m_socket;
}

QTcpSocket* SocketConnection::socket() const
{
    return m_socket;
}

qint64 SocketConnection::unread() const
{
    return m_web ? m_web->bytesToWrite() : 0;
}

void SocketConnection::read()
{
    if (!m_socket || state() == State::Ended)
        return;
    // Bytes are counted before the WebSocket takes them, since it answers pings and collects fragments
    // without telling us.
    const qint64 waiting = m_socket->bytesAvailable();
    if (!countBytes(waiting - (m_readingRequest ? std::exchange(m_counted, waiting) : 0)))
        m_socket->readAll();
    if (!m_readingRequest || state() != State::New)
        return;
    // Left in the socket, where a WebSocket's handshake looks for it.
    const QByteArray bytes = m_socket->peek(waiting);
    constexpr QByteArrayView emptyLine("\r\n\r\n");
    const qsizetype end = bytes.left(limits().headerBytes).indexOf(emptyLine);
    if (end < 0 && bytes.size() < limits().headerBytes)
        return;
    const std::optional<WebRequest> request = end < 0 ? std::nullopt : parseWebRequest(bytes.left(end));
    if (!request || request->length > limits().messageBytes) {
        m_readingRequest = false;
        const int badHead = end < 0 ? 431 : 400;
        emit requestRejected(request ? 413 : badHead);
        return;
    }
    if (const QByteArray body = bytes.mid(end + emptyLine.size(), request->length);
        body.size() == request->length) {
        m_readingRequest = false;
        emit requested(*request, body);
    }
}

void SocketConnection::respond(const QByteArray& head, const QByteArray& body)
{
    if (m_socket->state() != QTcpSocket::ConnectedState)
        return;
    m_socket->readAll();
    m_socket->write(head);
    m_socket->write(body);
    m_socket->flush(); // Or else it waits for the next pass of the event loop.
    m_socket->disconnectFromHost();
    closeAfter(limits().idleTimeout);
}

void SocketConnection::upgrade(QWebSocket* web)
{
    m_web = web;
    web->setParent(this);
    web->setMaxAllowedIncomingFrameSize(limits().messageBytes);
    web->setMaxAllowedIncomingMessageSize(limits().messageBytes);
    connect(web, &QWebSocket::textMessageReceived, this,
            [this](const QString& text) { receive(text.toUtf8()); });
    connect(web, &QWebSocket::binaryMessageReceived, this, [this] { receive({}); });
    open();
}

void SocketConnection::write(const QByteArray& json)
{
    if (m_web->isValid()) {
        m_web->sendTextMessage(QString::fromUtf8(json));
        m_web->flush();
    }
}

void SocketConnection::closeGracefully()
{
    if (m_web->isValid())
        m_web->close();
}

void SocketConnection::abort()
{
    if (m_socket)
        m_socket->abort();
}

} // namespace fairground
