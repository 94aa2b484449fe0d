#pragma once

#include <QString>

namespace fairground {

/// The text without the common words of its language, or all of it when nothing else is left. The words
/// come from that language's catalogue; one that is not shipped loses only its punctuation.
[[nodiscard]] QString withoutCommonWords(const QString& text, const QString& language);

} // namespace fairground
