#pragma once

#include <QFont>

// The bundled typefaces. These need a QGuiApplication, and may be called again at no cost.
namespace fairground {

/// Makes the stage's families available, each with the others as its fallbacks.
void addStageTypefaces();

/// The stage's family for text in this language. Any script shows in any family, but Chinese and Japanese
/// draw the same characters differently.
[[nodiscard]] QString stageFamily(const QString& language);

/// For the editor and printouts, which use the system's fonts: adds ours for the scripts that those lack.
void coverMissingScripts();

/// The font, with ours for this language as its first fallback if the system has none for it.
[[nodiscard]] QFont withFallbackFont(QFont font, const QString& language);

} // namespace fairground
