#include "net/phones/poll_line.h"

#include <QRandomGenerator>

#include <array>

namespace fairground {

PollLine::PollLine(const QHostAddress& address, const PhoneLimits& limits, QObject* parent)
    : PhoneLine(address, limits, parent)
{
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    m_token = QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toHex();
    m_gathering.setSingleShot(true);
    connect(&m_gathering, &QTimer::timeout, this, &PollLine::answerRequest);
    open();
}

void PollLine::take(const QByteArray& message)
{
    if (countBytes(message.size()))
        hear(message);
}

void PollLine::wait(SocketLine* request)
{
    answerRequest();
    m_request = request;
    request->keepWaiting();
    connect(request, &PhoneLine::ended, this, &PhoneLine::drop);
    if (!m_waiting.isEmpty() || !isAdmitted())
        answerRequest();
}

QByteArray PollLine::takeReply()
{
    if (state() == State::Dismissed)
        endIn({});
    return reply(isOpen() ? m_token : QByteArray(), std::exchange(m_waiting, {}));
}

QByteArray PollLine::reply(const QByteArray& line, const QByteArray& messages)
{
    return R"({"line":")" + line + R"(","messages":[)" + messages + "]}";
}

void PollLine::answerRequest()
{
    if (SocketLine* request = std::exchange(m_request, nullptr)) {
        request->disconnect(this);
        emit replyReady(request, takeReply());
    }
}

void PollLine::write(const QByteArray& json)
{
    m_waiting += (m_waiting.isEmpty() ? "" : ",") + json;
    m_gathering.start(0);
}

} // namespace fairground
