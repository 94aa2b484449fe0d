#pragma once

#include <QByteArray>

#include <optional>

namespace fairground {

/// What a browser asks for. Only `GET` without a body, and `POST` for a `PollingConnection`, are understood.
struct WebRequest {
    QByteArray path; ///< As it was sent, without any query.
    QByteArray host;
    std::optional<QByteArray> origin;
    bool upgrade = false; ///< To a WebSocket.
    /// Of a `POST`: its `Fairground-Line` header, which no form and no other site's script can send.
    QByteArray token = {};
    int length = 0; ///< Of the body.

    /// Whether it is meant for this host, and does not come from another site's page.
    [[nodiscard]] bool isFor(const QByteArray& ownHost) const;
};

/// `head` is a request up to its empty line, without that.
[[nodiscard]] std::optional<WebRequest> parseWebRequest(const QByteArray& head);

} // namespace fairground
