#include "formats/sheets/hints.h"

namespace fairground {

std::optional<Role> definiteRole(const Heading& heading)
{
    using Pair = std::pair<Word, Role>;
    for (const auto& [word, role] :
         {Pair{Word::Explanation, Role::Explanation}, Pair{Word::Picture, Role::Picture},
          Pair{Word::Kind, Role::Kind}, Pair{Word::Hint, Role::Hint}, Pair{Word::Keywords, Role::Keywords},
          Pair{Word::Difficulty, Role::Difficulty}, Pair{Word::Topic, Role::Topic},
          Pair{Word::Credit, Role::Credit}}) {
        if (!heading.has(word))
            continue;
        // The feedback or picture of one option is not the question's.
        const bool ofOption =
            heading.has(Word::Wrong) || (heading.label && role != Role::Hint) || heading.has(Word::Option);
        return ofOption ? Role::Ignore : role;
    }
    return std::nullopt;
}

Hint hintOf(const Heading& heading)
{
    const bool offered = heading.hasAny({Word::Option, Word::Answer});
    if (heading.has(Word::Score))
        return heading.label ? Hint::Score : Hint::Points;
    if (heading.has(Word::Wrong))
        return Hint::Wrong;
    if (heading.hasAny({Word::Right, Word::Key}))
        return Hint::Right;
    if (heading.has(Word::Other) && (!heading.has(Word::Question) || heading.onlyKnownWords))
        return Hint::Settled;
    if (heading.hasAny({Word::Number, Word::Index, Word::Letter}) && !(offered && heading.label))
        return heading.has(Word::Answer) ? Hint::Right : Hint::Settled;
    if (heading.has(Word::Option) || (offered && heading.label) || heading.isBareLabel())
        return Hint::Option;
    if (heading.hasAny({Word::Answer, Word::Definition}))
        return Hint::Answer;
    return heading.hasAny({Word::Question, Word::Term}) ? Hint::Question : Hint::Unknown;
}

} // namespace fairground
