#pragma once

#include "classes/report.h"
#include "platform/files/files.h"

namespace fairground {

/// Sheets of questions, teams and topics, with charts of the last two.
[[nodiscard]] std::variant<QByteArray, FileFault> reportAsXlsx(const Report& report);

[[nodiscard]] std::variant<QByteArray, FileFault> reportAsPdf(const Report& report);

} // namespace fairground
