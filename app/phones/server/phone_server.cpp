#include "phones/server/phone_server.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace fairground {
namespace {

constexpr int backlog = 1024;
constexpr int takenAtOnce = 64;
constexpr int portsTried = 10;
constexpr const char* json = "application/json";

/// macOS allows a program 256 open files unless it asks, and Linux 1,024.
void allowManySockets()
{
#ifdef Q_OS_UNIX
    constexpr rlim_t wanted = 4096;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < wanted) {
        files.rlim_cur = qMin(wanted, files.rlim_max);
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
}

QByteArray statusLine(int status)
{
    static const QHash<int, QByteArray> reasons{
        {200, "OK"},        {400, "Bad Request"},       {403, "Forbidden"},
        {404, "Not Found"}, {413, "Content Too Large"}, {431, "Request Header Fields Too Large"}};
    return QByteArray::number(status) + ' ' + reasons[status];
}

} // namespace

PhoneServer::PhoneServer(Site site, const PhoneLimits& limits)
    : m_site(std::move(site)), m_limits(limits), m_upgrader({}, QWebSocketServer::NonSecureMode)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(backlog);
    // A batch for each pass of the event loop, so that a flood of connections cannot stop the stage.
    m_listener.setMaxPendingConnections(takenAtOnce);
    connect(&m_listener, &QTcpServer::newConnection, this, &PhoneServer::takeConnections,
            Qt::QueuedConnection);
    connect(&m_listener, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(std::chrono::seconds(1), this, [this] {
            if (isListening())
                m_listener.resumeAccepting();
        });
    });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &PhoneServer::takeWebSockets);
}

bool PhoneServer::listen(const QHostAddress& address, quint16 port)
{
    m_listener.close();
    for (PhoneConnection* line : findChildren<PhoneConnection*>(Qt::FindDirectChildrenOnly))
        line->drop();
    allowManySockets();
    for (int next = port; next < port + portsTried; ++next) {
        if (m_listener.listen(address, static_cast<quint16>(next)))
            return true;
    }
    return m_listener.listen(address);
}

QByteArray PhoneServer::host() const
{
    return address().toString().toLatin1() + ':' + QByteArray::number(port());
}

void PhoneServer::takeConnections()
{
    while (m_listener.hasPendingConnections()) {
        auto* line = new SocketConnection(m_listener.nextPendingConnection(), m_limits, this);
        adopt(line);
        connect(line, &SocketConnection::requested, this,
                [this, line](const WebRequest& request, const QByteArray& body) {
                    answer(*line, request, body);
                });
        connect(line, &SocketConnection::unreadable, this,
                [this, line](int status) { respond(*line, status); });
    }
}

void PhoneServer::adopt(PhoneConnection* line)
{
    countAsStranger(line);
    connect(line, &PhoneConnection::heard, this,
            [this, line](const PhoneMessage& message) { emit heard(line, message); });
    connect(line, &PhoneConnection::admitted, this, [this, line] { forget(line); });
    connect(line, &PhoneConnection::ended, this, [this, line] {
        forget(line);
        emit ended(line);
    });
}

void PhoneServer::countAsStranger(PhoneConnection* line)
{
    // At the limit, drop the oldest connection of the address that has the most, never a pupil's.
    if (m_strangerCount >= m_limits.strangers) {
        const auto fewer = [](const auto& left, const auto& right) { return left.size() < right.size(); };
        std::max_element(m_strangers.cbegin(), m_strangers.cend(), fewer)->first()->drop();
    }
    m_strangers[line->address()].append(line);
    ++m_strangerCount;
}

void PhoneServer::forget(PhoneConnection* line)
{
    const auto lines = m_strangers.find(line->address());
    if (lines == m_strangers.end() || !lines->removeOne(line))
        return;
    --m_strangerCount;
    if (lines->isEmpty())
        m_strangers.erase(lines);
}

void PhoneServer::takeWebSockets()
{
    while (QWebSocket* web = m_upgrader.nextPendingConnection()) {
        const QList<PhoneConnection*> lines = m_strangers.value(web->peerAddress());
        const auto own = std::find_if(lines.rbegin(), lines.rend(), [&](const PhoneConnection* line) {
            const auto* socket = qobject_cast<const SocketConnection*>(line);
            return socket && socket->port() == web->peerPort();
        });
        if (own != lines.rend())
            qobject_cast<SocketConnection*>(*own)->upgrade(web);
        else
            web->deleteLater();
    }
}

void PhoneServer::answer(SocketConnection& line, const WebRequest& request, const QByteArray& body)
{
    const bool posts = !request.line.isEmpty();
    if (!request.isFor(host()))
        respond(line, 403);
    else if (request.upgrade && request.path == "/play")
        m_upgrader.handleConnection(line.socket());
    else if (request.line == "new" && request.path == "/line")
        startPolling(line, body);
    else if (posts && request.path == "/line")
        poll(line, request.line, body);
    else if (const std::optional<WebFile> file = posts ? std::nullopt : m_site(request.path))
        respond(line, 200, *file);
    else
        respond(line, 404);
}

void PhoneServer::startPolling(SocketConnection& request, const QByteArray& message)
{
    auto* line = new PollingConnection(request.address(), m_limits, this);
    adopt(line);
    m_polls.insert(line->token(), line);
    connect(line, &PollingConnection::replyReady, this,
            [this](SocketConnection* waiting, const QByteArray& reply) {
                respond(*waiting, 200, {json, reply});
                // The unsent part of the reply is limited like any other download.
                forget(waiting);
                if (waiting->socket()->state() != QTcpSocket::UnconnectedState)
                    countAsStranger(waiting);
            });
    connect(line, &PhoneConnection::ended, this, [this, line] {
        m_polls.remove(line->token());
        if (const qint64 size = line->unread(); size > 0)
            m_lastReplies.insert(line->token(), new QByteArray(line->takeReply()), size);
    });
    line->take(message);
    respond(request, 200, {json, line->takeReply()});
}

void PhoneServer::poll(SocketConnection& request, const QByteArray& token, const QByteArray& message)
{
    PollingConnection* line = m_polls.value(token);
    if (!line) {
        const QByteArray* last = m_lastReplies.object(token);
        respond(request, 200, {json, last ? *last : PollingConnection::reply({})});
    } else if (message.isEmpty()) {
        forget(&request); // Each pupil has only one, so it must not be evicted.
        line->wait(&request);
    } else {
        line->take(message);
        respond(request, 200, {json, PollingConnection::reply(token)});
    }
}

void PhoneServer::respond(SocketConnection& line, int status, const WebFile& file) const
{
    const QByteArray body = status == 200 ? file.body : statusLine(status);
    // Safari before 15.4 does not take 'self' to cover a WebSocket.
    const QByteArrayList head{
        "HTTP/1.1 " + statusLine(status),
        "Content-Type: " + file.type,
        "Content-Length: " + QByteArray::number(body.size()),
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self' ws://" +
            host() + "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        "Cross-Origin-Resource-Policy: same-origin",
        "X-Content-Type-Options: nosniff",
        "Referrer-Policy: same-origin", // With no referrer at all, a POST gives its origin as “null”.
        "Cache-Control: no-store",
        "Connection: close\r\n\r\n"};
    line.respond(head.join("\r\n"), body);
}

} // namespace fairground
