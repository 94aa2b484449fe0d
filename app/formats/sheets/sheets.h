#pragma once

#include "formats/sheets/layout.h"

namespace fairground {

/// Reads those of a workbook's sheets that hold questions, and reports how each was understood.
void readSheets(QList<Table> tables, ImportBuilder& builder, const ImportBuilder::Fetch& fetch = {});

/// One sheet's questions. `report` has the layout already, and gets the key's convention.
void readRows(const Table& table, const Layout& layout, const SheetChoices& choices, SheetReport& report,
              ImportBuilder& builder, const ImportBuilder::Fetch& fetch);

} // namespace fairground
