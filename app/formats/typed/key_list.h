#pragma once

#include "formats/typed/answers.h"

namespace fairground {

/// One entry of a list of answers that stands apart from its questions.
struct KeyEntry {
    int number = 0; ///< The question's, or 0 if the list only goes in order.
    QString value;
    int line = 0;
};

/// Takes every such list out of the page, with its heading.
[[nodiscard]] QList<KeyEntry> takeKeyLists(Page& page);

/// Gives each entry to its question, or warns that there is none.
void handOutKeys(const QList<KeyEntry>& keys, QList<TypedQuestion>& questions, Origin::Unit unit,
                 ImportBuilder& builder);

} // namespace fairground
