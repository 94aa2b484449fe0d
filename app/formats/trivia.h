#pragma once

#include "formats/import_builder.h"

namespace fairground {

/// A reply of Open Trivia DB, or a saved list of its questions, in any of its encodings.
[[nodiscard]] bool isOpenTriviaDb(QStringView text);
void readOpenTriviaDb(QStringView text, ImportBuilder& builder);

/// What a `response_code` other than 0 means.
[[nodiscard]] QString openTriviaDbFault(int code);

[[nodiscard]] bool isOpenTriviaQa(QStringView text);
void readOpenTriviaQa(QStringView text, ImportBuilder& builder);

} // namespace fairground
