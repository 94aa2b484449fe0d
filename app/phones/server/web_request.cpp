#include "phones/server/web_request.h"

#include <QHash>

#include <algorithm>

namespace fairground {
namespace {

bool isVisible(char letter)
{
    return letter > ' ' && letter <= '~';
}

bool isWord(const QByteArray& text)
{
    return !text.isEmpty() && std::all_of(text.begin(), text.end(), isVisible);
}

bool isSmallNumber(const QByteArray& text)
{
    return !text.isEmpty() && text.size() < 10 &&
           std::all_of(text.begin(), text.end(), [](char digit) { return digit >= '0' && digit <= '9'; });
}

/// Each must end in CR LF, so that Qt's WebSocket handshake cannot see other lines than these.
std::optional<QByteArrayList> linesOf(const QByteArray& head)
{
    QByteArrayList lines = QByteArray(head + '\r').split('\n');
    for (QByteArray& line : lines) {
        if (line.isEmpty() || line.indexOf('\r') != line.size() - 1 || line.contains('\0'))
            return std::nullopt;
        line.chop(1);
    }
    return lines;
}

} // namespace

bool WebRequest::isFor(const QByteArray& ownHost) const
{
    return host == ownHost && (origin ? *origin == "http://" + ownHost : !upgrade);
}

std::optional<WebRequest> parseWebRequest(const QByteArray& head)
{
    std::optional<QByteArrayList> lines = linesOf(head);
    if (!lines)
        return std::nullopt;
    const QByteArrayList words = lines->takeFirst().split(' ');
    const bool posts = words[0] == "POST";
    if (words.size() != 3 || (words[0] != "GET" && !posts) || !words[1].startsWith('/') ||
        !isWord(words[1]) || (words[2] != "HTTP/1.1" && words[2] != "HTTP/1.0"))
        return std::nullopt;

    QHash<QByteArray, QByteArray> fields;
    for (const QByteArray& line : std::as_const(*lines)) {
        const qsizetype colon = line.indexOf(':');
        const QByteArray name = line.left(colon).toLower();
        const bool decides = name == "host" || name == "origin" || name == "upgrade" ||
                             name == "content-length" || name == "fairground-line";
        if (colon < 0 || !isWord(name) || (decides && fields.contains(name)))
            return std::nullopt;
        fields.insert(name, line.mid(colon + 1).trimmed());
    }
    const QByteArray length = fields.value("content-length", "0");
    const QByteArray token = posts ? fields.value("fairground-line") : QByteArray();
    if (!isWord(fields.value("host")) || fields.contains("transfer-encoding") ||
        !(posts ? isWord(token) && isSmallNumber(length) : length == "0"))
        return std::nullopt;
    return WebRequest{words[1].split('?').first(),
                      fields["host"],
                      fields.contains("origin") ? std::optional(fields["origin"]) : std::nullopt,
                      fields.value("upgrade").toLower() == "websocket" && !posts,
                      token,
                      length.toInt()};
}

} // namespace fairground
