#pragma once

// Asking and marking a question of any kind. A prompt or response must be of the question's own kind.

#include "questions/question.h"

namespace fairground {

[[nodiscard]] bool canBeMarked(const Question& question);
/// Keeps in place what shuffling would make nonsense of.
void prepareForShuffling(Question& question);
[[nodiscard]] Prompt makePrompt(const Question& question, bool shuffle, Random& random);

/// The responses that it lists, in the pack's order or as shown.
[[nodiscard]] QList<Response> responsesTo(const Question& question);
[[nodiscard]] QList<Response> responsesTo(const Prompt& prompt);
/// Its place among those that are shown, from 1, or 0 for none.
[[nodiscard]] int positionOf(const Prompt& prompt, const std::optional<Response>& response);
[[nodiscard]] Refusal refuseResponse(const Prompt& prompt, const Response& response);

/// As the move `answer` has it.
[[nodiscard]] QString responseText(const Prompt& prompt, const Response& response);
[[nodiscard]] std::optional<Response> parseResponse(const Prompt& prompt, const QString& text);

[[nodiscard]] Mark mark(const Question& question, const Response& response);
[[nodiscard]] Response keyOf(const Question& question);
[[nodiscard]] Shown showResponse(const Question& question, const Response& response);

/// For 50-50.
[[nodiscard]] bool canHalve(const Prompt& prompt);
void halve(const Question& question, Prompt& prompt, Random& random);

/// The prompt for another team, after a wrong response or none. Nothing if there is nothing left to know.
[[nodiscard]] std::optional<Prompt> promptForSteal(Prompt prompt, const std::optional<Response>& wrong);

/// The keys that `replay` adds to its question.
[[nodiscard]] QJsonObject describePrompt(const Question& question, const Prompt& prompt,
                                         const QString& translation);

} // namespace fairground
