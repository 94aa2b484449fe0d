#pragma once

#include <QJsonObject>

namespace fairground {

/// A `Wording` of `resources/phone/protocol.js`: the text in words and, if it has formulas, their drawings.
/// Sets `pending` if some are not there yet.
[[nodiscard]] QJsonObject phoneText(const QString& text, bool& pending);

} // namespace fairground
