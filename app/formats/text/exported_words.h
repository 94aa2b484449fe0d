#pragma once

#include <QString>

namespace fairground {

/// The English for a header or a difficulty that Fairground exports in any shipped language, or empty. So
/// exports in a new language can be imported again without additions to the word lists.
[[nodiscard]] QString englishForExportedWord(const QString& text);

} // namespace fairground
