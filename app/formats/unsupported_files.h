#pragma once

#include "formats/archive.h"

// Files that teachers will try and we do not read. Each function gives what to do instead, or nothing.
namespace fairground {

[[nodiscard]] QString adviceForBytes(const QByteArray& bytes);
[[nodiscard]] QString adviceForText(QStringView start);
[[nodiscard]] QString adviceForArchive(const Archive& archive);

/// For anything else.
[[nodiscard]] QString notQuestions();

[[nodiscard]] bool isWebPage(QStringView start);

} // namespace fairground
