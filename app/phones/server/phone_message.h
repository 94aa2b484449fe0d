#pragma once

#include <QStringList>

#include <optional>

namespace fairground {

/// A message from a phone. It never names a pupil: the connection identifies the sender.
struct PhoneMessage {
    enum class Kind { Join, Team, Vote, Play, Ping };

    static constexpr int mostSecrets = 8;
    static constexpr int highestNumber = 8;

    Kind kind = Kind::Ping;
    QStringList secrets = {}; ///< Those that earlier joins gave the phone.
    QString code = {};
    QString name = {};
    QString language = {};
    int ballot = 0; ///< Which question it answers, as the server numbered it.
    int number = 0; ///< A team, an option or a choice of a play, from 1.
};

[[nodiscard]] std::optional<PhoneMessage> parsePhoneMessage(const QByteArray& json);

} // namespace fairground
