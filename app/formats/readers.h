#pragma once

#include "core/problem.h"
#include "formats/import.h"
#include "platform/files/files.h"

namespace fairground {

/// The names that `ImportChoices::format` takes.
[[nodiscard]] QStringList importFormats();

/// For people: “Moodle GIFT”.
[[nodiscard]] QString formatTitle(const QString& format);

/// File name patterns for a dialog. The content decides the format, not the name.
[[nodiscard]] QStringList importPatterns();

[[nodiscard]] std::variant<Source, FileFault> sourceOfFile(const QString& path);

/// Whether it is meant as a pack, sound or not, and so is for `readPack`.
[[nodiscard]] bool isPack(const Source& source);

/// The same from a file's first bytes. True too if it cannot be read, so that opening it says why.
[[nodiscard]] bool isPackFile(const QString& path);

/// Finds the format and reads the questions. It uses no network, and is safe on any thread.
[[nodiscard]] Import importQuestions(const Source& source, const ImportChoices& choices, Progress& progress);
[[nodiscard]] Import importQuestions(const Source& source, const ImportChoices& choices = {});

/// For a file dialog: packs, and whatever can be imported.
[[nodiscard]] QStringList questionFileFilters();

} // namespace fairground
