#pragma once

#include "core/problem.h"

#include <QJsonObject>

#include <variant>

namespace fairground {

/// Reads one JSON object from a file's bytes: UTF-8, or UTF-16 or UTF-32 with a byte order mark.
/// Bad syntax, a key given twice and nesting past the limit are refused with their line and column.
[[nodiscard]] std::variant<QJsonObject, Problem> parseJsonObject(const QByteArray& bytes);

/// Indented UTF-8 JSON. In every object the keys of `keyOrder` come first, in that order, and the
/// rest follow alphabetically; QJsonDocument would sort them all.
[[nodiscard]] QByteArray writeJson(const QJsonObject& object, const QStringList& keyOrder);

} // namespace fairground
