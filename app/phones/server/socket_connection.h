#pragma once

#include "phones/server/phone_connection.h"
#include "phones/server/web_request.h"

#include <QPointer>

class QTcpSocket;
class QWebSocket;

namespace fairground {

/// One connection: a request and its answer, or a request that becomes a WebSocket and carries messages.
class SocketConnection : public PhoneConnection {
    Q_OBJECT

public:
    SocketConnection(QTcpSocket* socket, const PhoneLimits& limits, QObject* parent);
    ~SocketConnection() override;
    Q_DISABLE_COPY_MOVE(SocketConnection)

    [[nodiscard]] quint16 port() const { return m_port; }
    [[nodiscard]] QTcpSocket* socket() const;
    [[nodiscard]] qint64 unread() const override;

    /// Answers the request, and closes the connection.
    void respond(const QByteArray& head, const QByteArray& body);
    void upgrade(QWebSocket* web);

    /// Allows the response to take as long as the idle timeout.
    void keepWaiting() { closeAfter(limits().idleTimeout); }

signals:
    void requested(const fairground::WebRequest& request, const QByteArray& body);
    void requestRejected(int status);

private:
    void read();
    void write(const QByteArray& json) override;
    void closeGracefully() override;
    void abort() override;

    QPointer<QTcpSocket> m_socket;
    QPointer<QWebSocket> m_web;
    quint16 m_port;
    bool m_readingRequest = true;
    qint64 m_counted = 0; ///< How many of the socket's buffered bytes have been counted.
};

} // namespace fairground
