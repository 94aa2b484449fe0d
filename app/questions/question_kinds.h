#pragma once

#include "questions/choice/choice.h"

namespace fairground {

/// A kind is a struct such as `Choice`, with the same members.
template <typename... Kinds>
struct KindList {
    using AnswerSpec = std::variant<Kinds...>;
    using Prompt = std::variant<typename Kinds::Prompt...>;
    using Response = std::variant<typename Kinds::Response...>;

    /// By the first kind that can read it.
    [[nodiscard]] static std::optional<Response> responseFromJson(const QJsonValue& value)
    {
        std::optional<Response> response;
        (... || (response = Kinds::Response::fromJson(value)));
        return response;
    }
};

using QuestionKinds = KindList<Choice>;

/// What a question can be answered with, and which answer is right.
using AnswerSpec = QuestionKinds::AnswerSpec;
/// The part of that which pupils see. It never holds the key, so whatever shows or sends it cannot leak.
using Prompt = QuestionKinds::Prompt;
/// An answer that was given. It does not depend on the order in which things were shown.
using Response = QuestionKinds::Response;

} // namespace fairground
