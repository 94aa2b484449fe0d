#pragma once

#include "formats/import_builder.h"
#include "formats/typed/page.h"

// A quiz as people type it, of which Aiken is the strictest form.
namespace fairground {

/// The number of questions that the page clearly holds.
[[nodiscard]] int typedEvidence(const Page& page);

void readTyped(Page page, ImportBuilder& builder, const ImportBuilder::Fetch& fetch = {});

} // namespace fairground
