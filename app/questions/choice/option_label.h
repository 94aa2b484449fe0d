#pragma once

#include <QString>

#include <optional>

namespace fairground {

/// The letter or number that names an option: `b`, `Б`, `ب`, `イ`, `2`, `②`.
struct Label {
    enum class Script { Digits, Latin, Cyrillic, Other };

    Script script = Script::Latin;
    int place = 0;      ///< From 0 for the first letter, or for the number 1.
    char16_t shape = 0; ///< The same for letters that look alike, as Latin and Cyrillic B do. 0 for a number.

    [[nodiscard]] bool isNumber() const { return script == Script::Digits; }
    [[nodiscard]] bool looksLike(const Label& other) const
    {
        return shape == other.shape && (!isNumber() || place == other.place);
    }
};

/// Nothing unless the whole of `token` is a label.
[[nodiscard]] std::optional<Label> labelOf(QStringView token);

/// As ① and ⓐ are.
[[nodiscard]] bool isEncircled(QChar c);

} // namespace fairground
