#include "phones/server/polling_connection.h"

#include "core/random.h"

namespace fairground {

PollingConnection::PollingConnection(const QHostAddress& address, const PhoneLimits& limits, QObject* parent)
    : PhoneConnection(address, limits, parent), m_token(randomToken(16).toLatin1())
{
    m_batchTimer.setSingleShot(true);
    connect(&m_batchTimer, &QTimer::timeout, this, &PollingConnection::answerRequest);
    open();
}

void PollingConnection::take(const QByteArray& message)
{
    if (countBytes(message.size()))
        receive(message);
}

void PollingConnection::wait(SocketConnection* request)
{
    answerRequest();
    m_request = request;
    request->keepWaiting();
    connect(request, &PhoneConnection::ended, this, &PhoneConnection::drop);
    if (!m_outbox.isEmpty() || state() != State::Admitted)
        answerRequest();
}

QByteArray PollingConnection::takeReply()
{
    if (state() == State::Dismissed)
        closeAfter({});
    return reply(isOpen() ? m_token : QByteArray(), std::exchange(m_outbox, {}));
}

QByteArray PollingConnection::reply(const QByteArray& token, const QByteArray& messages)
{
    return R"({"line":")" + token + R"(","messages":[)" + messages + "]}";
}

void PollingConnection::answerRequest()
{
    if (SocketConnection* request = std::exchange(m_request, nullptr)) {
        request->disconnect(this);
        emit replyReady(request, takeReply());
    }
}

void PollingConnection::write(const QByteArray& json)
{
    m_outbox += (m_outbox.isEmpty() ? "" : ",") + json;
    m_batchTimer.start(0);
}

} // namespace fairground
