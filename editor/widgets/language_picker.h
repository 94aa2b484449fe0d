#pragma once

#include <QString>

class QWidget;

namespace fairground {

/// Asks for any language but `own`, in a list that is searched by native name, English name or tag.
/// Empty if the user cancels.
[[nodiscard]] QString pickLanguage(QWidget* parent, const QString& own);

} // namespace fairground
