#pragma once

#include "editor/document/background_validator.h"

namespace fairground {

/// Which questions the table shows. A question must meet every condition that is set.
struct QuestionFilter {
    enum class Status { Any, WithProblems, Untranslated };

    QString words = {}; ///< Each must occur in the question, in any language. Ignores case and accents.
    std::optional<QString> topic = {};
    std::optional<std::optional<Difficulty>> difficulty = {}; ///< Set but empty for the unrated.
    Status status = Status::Any;

    [[nodiscard]] Rows select(const Document& document, const PackSummary& summary) const;

    bool operator==(const QuestionFilter&) const = default;
};

} // namespace fairground
