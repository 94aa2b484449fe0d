#pragma once

#include "platform/files/files.h"

#include <xlsxwriter.h>

#include <functional>

namespace fairground {

/// The bytes of an Excel file whose sheets `fill` adds.
[[nodiscard]] std::variant<QByteArray, FileFault>
makeWorkbook(const std::function<void(lxw_workbook*)>& fill);

/// Stores it as text, even if it looks like a number or a formula.
void writeText(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const QString& text,
               lxw_format* format);

[[nodiscard]] lxw_format* addTextFormat(lxw_workbook* book);
[[nodiscard]] lxw_format* addHeaderFormat(lxw_workbook* book);

} // namespace fairground
