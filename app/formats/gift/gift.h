#pragma once

#include "formats/import_builder.h"

namespace fairground {

/// Counts the lines that open a GIFT answer block.
[[nodiscard]] int giftEvidence(QStringView text);

void readGift(QStringView text, ImportBuilder& builder, const ImportBuilder::Fetch& fetch = {});

} // namespace fairground
