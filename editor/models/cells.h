#pragma once

#include "core/number_text.h"
#include "core/problem.h"

#include <QVariant>

Q_DECLARE_METATYPE(fairground::NumberKind)

namespace fairground {

/// How the editor's models tell its one delegate what a cell holds. With none of the first three it is text.
enum CellRole {
    ChoicesRole = Qt::UserRole, ///< A QStringList. The edit role is a position in it.
    NumberRole,                 ///< A NumberKind. The edit role is a count of its last decimal place.
    ColourRole,                 ///< True. The edit role is `#rrggbb`.
    FaintRole,                  ///< True for a placeholder, or a value that is only worked out.
    SeverityRole,               ///< The worst `Problem::Severity` of the cell, as an int.
};

/// `SeverityRole`, the tooltip and the spoken description of a cell with these problems.
[[nodiscard]] QVariant problemData(const Problems& problems, int role);

} // namespace fairground
