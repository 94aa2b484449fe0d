#pragma once

class QDialog;
class QWidget;

namespace fairground {

/// Shows the version, and the licences of Fairground and of everything bundled with it. The dialog deletes
/// itself when it is closed.
[[nodiscard]] QDialog* makeAboutBox(QWidget* parent);

} // namespace fairground
