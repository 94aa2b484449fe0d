#include "phones/server/phone_message.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fairground {

std::optional<PhoneMessage> parsePhoneMessage(const QByteArray& json)
{
    using enum PhoneMessage::Kind;
    static const QStringList kinds{"join", "team", "vote", "play", "ping"};
    const QJsonObject fields = QJsonDocument::fromJson(json).object();
    const qsizetype kind = kinds.indexOf(fields["type"].toString());
    if (kind < 0)
        return std::nullopt;
    PhoneMessage message{static_cast<PhoneMessage::Kind>(kind)};
    if (message.kind == Join) {
        const QJsonArray secrets = fields["secrets"].toArray();
        if (secrets.size() > PhoneMessage::mostSecrets)
            return std::nullopt;
        for (const auto& secret : secrets)
            message.secrets.append(secret.toString());
        message.code = fields["code"].toString();
        message.name = fields["name"].toString();
        message.language = fields["language"].toString();
    }
    message.ballot = fields["ballot"].toInt();
    if (message.kind == Team || message.kind == Vote || message.kind == Play) {
        message.number = fields["number"].toInt();
        if (message.number < 1 || message.number > PhoneMessage::highestNumber)
            return std::nullopt;
    }
    return message;
}

} // namespace fairground
