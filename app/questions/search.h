#pragma once

#include "questions/question.h"

#include <QString>
#include <QUrl>

namespace fairground {

/// The text without the common words of its language, or all of it when nothing else is left. The words
/// come from that language's catalogue; one that is not shipped loses only its punctuation.
[[nodiscard]] QString withoutCommonWords(const QString& text, const QString& language);

/// How questions are worded for a class. It has no effect on what happens in a game.
struct Wording {
    QString language = {};     ///< Empty for the pack's own.
    QString searchEngine = {}; ///< Empty for the default.

    bool operator==(const Wording&) const = default;
};

struct SearchEngine {
    QString id;
    QString name;
    QString address;     ///< With safe search switched on, and ending where the keywords go.
    QString languageKey; ///< The parameter that names a language, if it has one.
};

/// The default comes first.
[[nodiscard]] const QList<SearchEngine>& searchEngines();

/// The default for an unknown id.
[[nodiscard]] const SearchEngine& findSearchEngine(const QString& id);

/// The language in which the question shows when `wanted` is asked for.
[[nodiscard]] QString shownLanguage(const QString& packLanguage, const Question& question,
                                    const QString& wanted);

/// The author's keywords in the language in which the question is shown, or else the question without
/// its common words. The options are never part of it.
[[nodiscard]] QString searchKeywords(const QString& packLanguage, const Question& question,
                                     const QString& language);

[[nodiscard]] QUrl searchUrl(const QString& keywords, const QString& engineId, const QString& language);

/// Where the search lifeline goes for the question, percent-encoded.
[[nodiscard]] QString searchAddress(const QString& packLanguage, const Question& question,
                                    const Wording& wording);

} // namespace fairground
