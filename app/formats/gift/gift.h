#pragma once

#include "formats/import_builder.h"

namespace fairground {

/// How many lines of the text open a GIFT question's answers.
[[nodiscard]] int giftEvidence(QStringView text);

void readGift(QStringView text, ImportBuilder& builder, const ImportBuilder::Fetch& fetch = {});

} // namespace fairground
