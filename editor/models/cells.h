#pragma once

#include "core/number_text.h"
#include "core/problem.h"

#include <QVariant>

Q_DECLARE_METATYPE(fairground::NumberKind)

namespace fairground {

/// The roles that tell `CellDelegate` what a cell holds. A cell with none of the first three is text.
enum CellRole {
    ChoicesRole = Qt::UserRole, ///< A QStringList. The edit role is a position in it.
    NumberRole,                 ///< A NumberKind. The edit role is an integer in units of the last decimal.
    ColourRole,                 ///< True. The edit role is `#rrggbb`.
    PlaceholderRole,            ///< True for a placeholder, or a value that is only computed.
    SeverityRole,               ///< The worst `Problem::Severity` of the cell, as an int.
};

/// The value of `SeverityRole`, the tooltip or the accessible description for a cell with these problems.
[[nodiscard]] QVariant problemData(const Problems& problems, int role);

} // namespace fairground
