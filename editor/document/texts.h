#pragma once

#include "pack/pack.h"

namespace fairground {

/// Calls `visit` with each text of a pack that is not in a question.
template <typename Visit>
void forEachHeadText(Pack& pack, Visit visit)
{
    for (Text* text : QList{&pack.title, &pack.author, &pack.licence, &pack.credit} + pack.games.texts())
        visit(*text);
    for (Picture& picture : pack.pictures) {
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
