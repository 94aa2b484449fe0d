#pragma once

#include "formats/import_builder.h"
#include "formats/typed/page.h"

namespace fairground {

struct TypedOption {
    Content content;
    std::optional<Label> label = {};
    bool starred = false;
    char emphasis = 0; ///< The emphasis of most of its text, or of its label.
};

struct TypedQuestion {
    ParsedQuestion parsed; ///< With no options yet.
    int number = 0;
    QList<TypedOption> options = {};
    QString key = {};
    QString secondKey = {}; ///< Must agree with `key`, or else is an explanation.
    bool literal = false;   ///< Its options' text holds no marks.
    bool italicsMarkKey = false;
};

/// Finds the right option from the key, a mark or emphasis, then adds the question or skips it.
void addTypedQuestion(TypedQuestion question, ImportBuilder& builder, const ImportBuilder::Fetch& fetch);

} // namespace fairground
