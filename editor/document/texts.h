#pragma once

#include "pack/pack.h"

namespace fairground {

/// Calls `visit` with each text of a question, which may be const or not.
template <typename AnyQuestion, typename Visit>
void forEachText(AnyQuestion& question, Visit visit)
{
    visit(question.text);
    for (auto& option : question.options)
        visit(option.text);
    for (auto* text :
         {&question.explanation, &question.hint, &question.keywords, &question.topic, &question.credit})
        visit(*text);
}

/// The same for every text of a pack that is not in a question.
template <typename AnyPack, typename Visit>
void forEachHeadText(AnyPack& pack, Visit visit)
{
    for (auto* text : {&pack.title, &pack.author, &pack.licence, &pack.credit})
        visit(*text);
    for (auto& token : pack.doors.tokens)
        visit(token.name);
    for (auto& door : pack.doors.doors)
        visit(door.name);
    for (auto& picture : pack.pictures) {
        visit(picture.description);
        visit(picture.credit);
    }
}

/// Makes a text of a pack in `from` fit a pack in `to`. If it has a translation into `to`, the two swap
/// places, so that neither is lost.
inline void changeOwnLanguage(Text& text, const QString& from, const QString& to)
{
    if (from != to && text.translations.contains(to))
        text.write(from, std::exchange(text.own, text.translations.take(to)));
}

} // namespace fairground
