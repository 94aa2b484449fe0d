#pragma once

#include "editor/document/background_validator.h"

namespace fairground {

/// Which questions the table shows. One must meet every condition that is set.
struct QuestionFilter {
    enum class Trouble { Any, WithProblems, Untranslated };

    QString words = {}; ///< Each somewhere in the question, in any language. Case and accents do not count.
    std::optional<QString> topic = {};
    std::optional<std::optional<Difficulty>> difficulty = {}; ///< Set but empty for the unrated.
    Trouble trouble = Trouble::Any;

    [[nodiscard]] Rows select(const Document& document, const PackSummary& summary) const;

    bool operator==(const QuestionFilter&) const = default;
};

} // namespace fairground
