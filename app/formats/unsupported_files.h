#pragma once

#include "formats/archive.h"

// Files that teachers may try but we cannot read. Each function returns advice, or an empty string.
namespace fairground {

[[nodiscard]] QString adviceForBytes(const QByteArray& bytes);
[[nodiscard]] QString adviceForText(QStringView start);
[[nodiscard]] QString adviceForArchive(const Archive& archive);

/// For anything else.
[[nodiscard]] QString unrecognisedFileMessage();

[[nodiscard]] bool isWebPage(QStringView start);

} // namespace fairground
