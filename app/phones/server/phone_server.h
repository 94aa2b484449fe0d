#pragma once

#include "phones/server/polling_connection.h"

#include <QCache>
#include <QTcpServer>
#include <QWebSocketServer>

#include <functional>

namespace fairground {

struct WebFile {
    QByteArray type;
    QByteArray body;
};

/// Serves files, the WebSocket at `/play` and the plain requests at `/line`, on one port of one address.
class PhoneServer : public QObject {
    Q_OBJECT

public:
    using Site = std::function<std::optional<WebFile>(const QByteArray& path)>;

    static constexpr quint16 usualPort = 8800;

    explicit PhoneServer(Site site, const PhoneLimits& limits = {});

    /// Takes the first free one of ten ports from `port`, or else any. Connections to an earlier address end.
    bool listen(const QHostAddress& address, quint16 port = usualPort);

    [[nodiscard]] bool isListening() const { return m_listener.isListening(); }
    [[nodiscard]] QHostAddress address() const { return m_listener.serverAddress(); }
    [[nodiscard]] quint16 port() const { return m_listener.serverPort(); }
    [[nodiscard]] QByteArray host() const;
    [[nodiscard]] QString fault() const { return m_listener.errorString(); }

signals:
    void messageReceived(fairground::PhoneConnection* connection, const fairground::PhoneMessage& message);
    void ended(fairground::PhoneConnection* connection);

private:
    void takeConnections();
    void takeWebSockets();
    void track(PhoneConnection* connection);
    void handleRequest(SocketConnection& connection, const WebRequest& request, const QByteArray& body);
    void startPolling(SocketConnection& request, const QByteArray& message);
    void poll(SocketConnection& request, const QByteArray& token, const QByteArray& message);
    void respond(SocketConnection& connection, int status, const WebFile& file = {"text/plain", {}}) const;
    void addUnjoined(PhoneConnection* connection);
    void removeUnjoined(PhoneConnection* connection);

    Site m_site;
    PhoneLimits m_limits;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader;
    QHash<QHostAddress, QList<PhoneConnection*>> m_unjoined; ///< Oldest first.
    int m_unjoinedCount = 0;
    QHash<QByteArray, PollingConnection*> m_polls; ///< By token.
    /// The last reply of a polling connection that ended between two of its requests.
    QCache<QByteArray, QByteArray> m_lastReplies{1 << 20};
};

} // namespace fairground
