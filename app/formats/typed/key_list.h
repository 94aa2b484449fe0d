#pragma once

#include "formats/typed/answers.h"

namespace fairground {

/// One entry of an answer list that is separate from the questions.
struct KeyEntry {
    int number = 0; ///< The question's number, or 0 if the list is unnumbered.
    QString value;
    int line = 0;
};

/// Removes all answer lists and their headings from the page.
[[nodiscard]] QList<KeyEntry> takeKeyLists(Page& page);

/// Gives each entry to its question, or warns that there is none.
void assignKeys(const QList<KeyEntry>& keys, QList<TypedQuestion>& questions, Origin::Unit unit,
                ImportBuilder& builder);

} // namespace fairground
