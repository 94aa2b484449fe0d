#pragma once

#include "formats/import_builder.h"

namespace fairground {

/// Makes a question of each card, whose one option is its definition. The wrong ones are other cards'
/// definitions, the same each time.
void addTermQuestions(QList<ParsedQuestion> cards, ImportBuilder& builder, const ImportBuilder::Fetch& fetch);

} // namespace fairground
