#pragma once

#include "formats/sheets/layout.h"

namespace fairground {

/// Reads those of a workbook's sheets that hold questions, and reports how each was understood.
void readSheets(QList<Table> tables, ImportBuilder& builder, const ImportBuilder::Fetch& fetch = {});

/// Reads one sheet's questions. `report` already has the layout, and receives the kind of key.
void readRows(const Table& table, const Layout& layout, const SheetChoices& choices, SheetReport& report,
              ImportBuilder& builder, const ImportBuilder::Fetch& fetch);

} // namespace fairground
