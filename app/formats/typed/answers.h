#pragma once

#include "formats/import_builder.h"
#include "formats/typed/page.h"

namespace fairground {

struct TypedOption {
    Content content;
    std::optional<Label> label = {};
    bool starred = false;
    char looks = 0; ///< Those of most of its text, or of its label.
};

struct TypedQuestion {
    ParsedQuestion found; ///< With no options yet.
    int number = 0;
    QList<TypedOption> options = {};
    QString key = {};
    QString secondKey = {}; ///< Which must agree, or else is an explanation.
    bool literal = false;   ///< Its options' text holds no marks.
    bool italicsMark = false;
};

/// Works out which option is right, from the key, a mark or a look, and adds the question or skips it.
void settle(TypedQuestion question, ImportBuilder& builder, const ImportBuilder::Fetch& fetch);

} // namespace fairground
