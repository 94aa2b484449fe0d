#pragma once

#include "formats/import_builder.h"

namespace fairground {

void readMoodleXml(QStringView text, ImportBuilder& builder);

/// The last level of a Moodle category such as `$course$/top/Rivers`.
[[nodiscard]] QString topicOfCategory(const QString& path);

} // namespace fairground
