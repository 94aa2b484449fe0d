#pragma once

#include "net/phones/phone_limits.h"
#include "net/phones/phone_message.h"
#include "net/phones/web_request.h"

#include <QHostAddress>
#include <QPointer>
#include <QTimer>

class QTcpSocket;
class QWebSocket;

namespace fairground {

/// One connection, kept within its limits: a request and its answer, or a request that becomes a WebSocket.
/// It deletes itself when it has ended.
class PhoneLine : public QObject {
    Q_OBJECT

public:
    PhoneLine(QTcpSocket* socket, const PhoneLimits& limits, QObject* parent);
    ~PhoneLine() override;
    Q_DISABLE_COPY_MOVE(PhoneLine)

    [[nodiscard]] QHostAddress address() const { return m_address; }
    [[nodiscard]] quint16 port() const { return m_port; }
    [[nodiscard]] QTcpSocket* socket() const;

    /// Answers the request, and hangs up.
    void respond(const QByteArray& head, const QByteArray& body);
    void upgrade(QWebSocket* web);

    /// It is a pupil's, and may stay for as long as it is heard from.
    void admit();
    void send(const QByteArray& json);

    /// Sends last words, and hears nothing more.
    void dismiss(const QByteArray& json);
    void drop();

signals:
    void requested(const fairground::WebRequest& request);
    void unreadable(int status);
    void heard(const fairground::PhoneMessage& message);
    void admitted();
    /// Once, and never from within `send`.
    void ended();

private:
    enum class State { Asking, Answered, Open, Admitted, Dismissed, Ended };

    void read();
    void hear(const QString& text);

    PhoneLimits m_limits;
    QPointer<QTcpSocket> m_socket;
    QPointer<QWebSocket> m_web;
    QHostAddress m_address;
    quint16 m_port;
    State m_state = State::Asking;
    QTimer m_deadline;
    Allowance m_messages;
    Allowance m_bytes;
    qint64 m_counted = 0; ///< Of the bytes that wait in the socket.
};

} // namespace fairground
