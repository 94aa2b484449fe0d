#pragma once

#include "formats/import.h"
#include "platform/files/files.h"

namespace fairground {

/// The names that `ImportChoices::format` takes.
[[nodiscard]] QStringList importFormats();

/// The display name, such as “Moodle GIFT”.
[[nodiscard]] QString formatTitle(const QString& format);

[[nodiscard]] std::variant<Source, FileFault> sourceOfFile(const QString& path);

/// Whether the source is meant to be a pack, valid or not, and so should go to `readPack`.
[[nodiscard]] bool isPack(const Source& source);

/// The same, from a file's first bytes. Also true if it is unreadable, so that opening it reports the error.
[[nodiscard]] bool isPackFile(const QString& path);

/// Finds the format and reads the questions. It uses no network, and is safe on any thread.
[[nodiscard]] Import importQuestions(const Source& source, const ImportChoices& choices, Progress& progress);
[[nodiscard]] Import importQuestions(const Source& source, const ImportChoices& choices = {});

/// For a file dialog: packs, and whatever can be imported.
[[nodiscard]] QStringList questionFileFilters();

} // namespace fairground
