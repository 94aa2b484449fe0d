#pragma once

#include "formats/archive.h"
#include "formats/sheets/plain_sheets.h"

// Detects a format from the content. The functions return the format's name, or an empty string.
namespace fairground {

/// Sets `dialect` if the separators had to be detected.
[[nodiscard]] QString textFormat(QStringView text, const ImportChoices& choices,
                                 std::optional<SheetDialect>& dialect);
[[nodiscard]] QString archiveFormat(const Archive& archive);

/// Removes the Markdown code fence that a chat assistant puts around a file. Line numbers do not change.
[[nodiscard]] QString withoutCodeFence(QString text);

} // namespace fairground
