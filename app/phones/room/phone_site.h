#pragma once

#include "phones/server/phone_server.h"

#include <QJsonObject>

namespace fairground {

/// The page, its translations and its images, by URL path. A request's path is never used as a file name.
[[nodiscard]] QHash<QByteArray, WebFile> phoneSite();

/// What the phone's page says in a shipped language, by the keys that its scripts use.
[[nodiscard]] QJsonObject phoneWords(const QString& language);

} // namespace fairground
