#pragma once

#include <QCoreApplication>

class QDialog;
class QWidget;

namespace fairground {

void showQuickGuide(QWidget* parent);

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

/// Shows the version, and the licences of Fairground and of everything bundled with it. The dialog deletes
/// itself when it is closed.
[[nodiscard]] QDialog* makeAboutBox(QWidget* parent);

} // namespace fairground
