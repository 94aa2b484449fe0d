#pragma once

#include <QDialogButtonBox>

class QDialog;
class QLabel;
class QToolButton;

// The small widgets that every page is made of.
namespace fairground {

/// Wraps, and never takes its text for markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {}, const char* name = "");
[[nodiscard]] QLabel* quietLabel(const QString& text = {}, const char* name = "");
[[nodiscard]] QLabel* heading(const QString& text);

/// `icon` may be empty. The tooltip names the keys.
[[nodiscard]] QAction* makeAction(QObject* parent, const char* name, const QString& icon, const QString& text,
                                  const QKeySequence& keys = {});

/// The text is its tooltip and its spoken name.
[[nodiscard]] QToolButton* iconButton(const QString& icon, const QString& text, const QString& name);
[[nodiscard]] QToolButton* actionButton(QAction* action, bool withText);

/// Buttons that accept or reject the dialog. The caller adds them to a layout.
[[nodiscard]] QDialogButtonBox* dialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons standard);

/// Takes a drop as a copy, or declines it, and returns `wanted`. The proposed action may be to move the
/// user's file.
bool acceptCopy(QDropEvent& event, bool wanted);

/// Whether a field should decline this shortcut: undo, redo, or a paste of a picture or of whole questions.
[[nodiscard]] bool isForTheWindow(const QEvent& event);

/// Keeps the wheel from changing lists and counters that lie under the pointer while a page scrolls.
void ignoreStrayWheel(QWidget& page);

/// For what matters less, but must still be read.
[[nodiscard]] QColor quietColour(const QWidget& widget);

/// A length in heights of the widget's font, so that layouts follow the system's text size.
[[nodiscard]] int ems(const QWidget& widget, double count);

/// The text of a button or a menu item that is the user's own, in which `&` marks no key.
[[nodiscard]] QString withoutMnemonic(QString text);

} // namespace fairground
