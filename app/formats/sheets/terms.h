#pragma once

#include "formats/import_builder.h"

namespace fairground {

/// Makes a question from each flashcard, whose only option is its definition. The wrong options are other
/// cards' definitions, chosen deterministically.
void addTermQuestions(QList<ParsedQuestion> cards, ImportBuilder& builder, const ImportBuilder::Fetch& fetch);

} // namespace fairground
