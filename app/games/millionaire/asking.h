#pragma once

#include "games/game.h"

namespace fairground {

/// A question as it is shown. `order` is from `orderOptions`, and `removed` has positions in it. The
/// result counts from 1.
[[nodiscard]] QJsonObject describeQuestion(const Pack& pack, int index, const QList<int>& order,
                                           const QList<int>& removed, const Wording& wording);

/// Where the search lifeline goes for such a question, percent-encoded.
[[nodiscard]] QString searchAddress(const QJsonObject& question, const Wording& wording);

} // namespace fairground
