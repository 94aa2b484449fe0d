#pragma once

#include "phones/server/socket_connection.h"

namespace fairground {

/// Carries messages in plain requests, for a browser that opens no WebSocket. The phone posts each of its
/// own, and keeps one empty request waiting for ours.
class PollingConnection : public PhoneConnection {
    Q_OBJECT

public:
    PollingConnection(const QHostAddress& address, const PhoneLimits& limits, QObject* parent);

    /// Names the line in the phone's requests, and cannot be guessed.
    [[nodiscard]] const QByteArray& token() const { return m_token; }
    [[nodiscard]] qint64 unread() const override { return m_waiting.size(); }
    [[nodiscard]] bool isAdmitted() const { return state() == State::Admitted; }

    void take(const QByteArray& message);

    /// Signals `replyReady` for the request once there is something to tell. The line ends if the phone gives
    /// the request up, as it does when the page is closed.
    void wait(SocketConnection* request);

    /// The messages so far, which are then gone.
    [[nodiscard]] QByteArray takeReply();

    /// `line` is the token, or empty once the line has ended. `messages` has commas between.
    [[nodiscard]] static QByteArray reply(const QByteArray& line, const QByteArray& messages = {});

signals:
    void replyReady(fairground::SocketConnection* request, const QByteArray& reply);

private:
    void answerRequest();
    void write(const QByteArray& json) override;
    void hangUp() override { answerRequest(); }
    void abort() override { answerRequest(); }

    QByteArray m_token;
    QByteArray m_waiting;
    QPointer<SocketConnection> m_request;
    QTimer m_gathering;
};

} // namespace fairground
