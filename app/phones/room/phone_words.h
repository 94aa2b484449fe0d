#pragma once

#include <QJsonObject>

namespace fairground {

/// What the phone's page says in a shipped language, by the keys that its scripts use.
[[nodiscard]] QJsonObject phoneWords(const QString& language);

} // namespace fairground
