#pragma once

#include <QStringList>

#include <optional>

namespace fairground {

struct DecodedText {
    QString text; ///< Every line ends in `\n`, whatever it ended in before.
    QString encoding;
    bool guessed = false;
};

/// Decodes the bytes, with `encoding` if one is given. Nothing if they are binary, or the encoding is
/// unknown.
[[nodiscard]] std::optional<DecodedText> decodeText(const QByteArray& bytes, const QString& encoding = {});

[[nodiscard]] bool isKnownEncoding(const QString& name);

/// The encodings to offer, each with the scripts that it is for.
[[nodiscard]] QList<std::pair<QString, QString>> commonEncodings();

} // namespace fairground
