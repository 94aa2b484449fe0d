#pragma once

#include "phones/server/socket_connection.h"

namespace fairground {

/// HTTP long polling, for a browser that cannot open a WebSocket. The phone posts each of its messages, and
/// keeps one empty request waiting for the server's.
class PollingConnection : public PhoneConnection {
    Q_OBJECT

public:
    PollingConnection(const QHostAddress& address, const PhoneLimits& limits, QObject* parent);

    /// Identifies the connection in the phone's requests, and cannot be guessed.
    [[nodiscard]] const QByteArray& token() const { return m_token; }
    [[nodiscard]] qint64 unread() const override { return m_outbox.size(); }

    void take(const QByteArray& message);

    /// Emits `replyReady` for the request once there is a message. The connection ends if the phone aborts
    /// the request, as it does when the page is closed.
    void wait(SocketConnection* request);

    /// Removes the queued messages and returns them as a reply.
    [[nodiscard]] QByteArray takeReply();

    /// `token` is empty once the connection has ended. `messages` is separated by commas.
    [[nodiscard]] static QByteArray reply(const QByteArray& token, const QByteArray& messages = {});

signals:
    void replyReady(fairground::SocketConnection* request, const QByteArray& reply);

private:
    void answerRequest();
    void write(const QByteArray& json) override;
    void closeGracefully() override { answerRequest(); }
    void abort() override { answerRequest(); }

    QByteArray m_token;
    QByteArray m_outbox;
    QPointer<SocketConnection> m_request;
    QTimer m_batchTimer;
};

} // namespace fairground
