#include "questions/asking.h"
#include <ranges>

namespace fairground {
namespace {

/// The response that goes with a kind or with its prompt.
template <typename Lister>
using ResponseFor = std::ranges::range_value_t<decltype(std::declval<Lister>().responses())>;

template <typename Lister>
const ResponseFor<Lister>& responseFor(const Lister& /*lister*/, const Response& response)
{
    return std::get<ResponseFor<Lister>>(response);
}

template <typename Variant>
QList<Response> listedBy(const Variant& lister)
{
    return std::visit(
        [](const auto& one) {
            const auto own = one.responses();
            return QList<Response>(own.begin(), own.end());
        },
        lister);
}

} // namespace

bool canBeMarked(const Question& question)
{
    return std::visit([](const auto& kind) { return kind.canBeMarked(); }, question.answer);
}

void prepareForShuffling(Question& question)
{
    std::visit([](auto& kind) { kind.prepareForShuffling(); }, question.answer);
}

Prompt makePrompt(const Question& question, bool shuffle, Random& random)
{
    return std::visit([&](const auto& kind) -> Prompt { return kind.prompt(shuffle, random); },
                      question.answer);
}

QList<Response> responsesTo(const Question& question)
{
    return listedBy(question.answer);
}

QList<Response> responsesTo(const Prompt& prompt)
{
    return listedBy(prompt);
}

int positionOf(const Prompt& prompt, const std::optional<Response>& response)
{
    return response ? static_cast<int>(responsesTo(prompt).indexOf(*response)) + 1 : 0;
}

Refusal refuseResponse(const Prompt& prompt, const Response& response)
{
    return std::visit([&](const auto& own) { return own.refuse(responseFor(own, response)); }, prompt);
}

QString responseText(const Prompt& prompt, const Response& response)
{
    return std::visit([&](const auto& own) { return own.textOf(responseFor(own, response)); }, prompt);
}

std::optional<Response> parseResponse(const Prompt& prompt, const QString& text)
{
    return std::visit([&](const auto& own) -> std::optional<Response> { return own.parse(text); }, prompt);
}

Mark mark(const Question& question, const Response& response)
{
    return std::visit([&](const auto& kind) { return kind.mark(responseFor(kind, response)); },
                      question.answer);
}

Response keyOf(const Question& question)
{
    return std::visit([](const auto& kind) -> Response { return kind.key(); }, question.answer);
}

Shown showResponse(const Question& question, const Response& response)
{
    return std::visit([&](const auto& kind) { return kind.show(responseFor(kind, response)); },
                      question.answer);
}

bool canHalve(const Prompt& prompt)
{
    return std::visit([](const auto& own) { return own.canHalve(); }, prompt);
}

void halve(const Question& question, Prompt& prompt, Random& random)
{
    std::visit(
        [&]<typename Kind>(const Kind& kind) { kind.halve(std::get<typename Kind::Prompt>(prompt), random); },
        question.answer);
}

std::optional<Prompt> promptForSteal(Prompt prompt, const std::optional<Response>& wrong)
{
    const bool open = std::visit(
        [&](auto& own) { return own.openToSteal(wrong ? &responseFor(own, *wrong) : nullptr); }, prompt);
    return open ? std::optional(prompt) : std::nullopt;
}

QJsonObject describePrompt(const Question& question, const Prompt& prompt, const QString& translation)
{
    return std::visit(
        [&]<typename Kind>(const Kind& kind) {
            return kind.describe(std::get<typename Kind::Prompt>(prompt), translation);
        },
        question.answer);
}

} // namespace fairground
