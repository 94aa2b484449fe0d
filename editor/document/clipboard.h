#pragma once

#include "formats/picture_import.h"
#include "pack/pack.h"

class QMimeData;

// What the editor puts on the clipboard, and takes from it or from a drop.
namespace fairground {

/// The pack whole for another editor window, and its questions as numbered text for other programs.
[[nodiscard]] QMimeData* toMimeData(const Pack& pack);

[[nodiscard]] bool holdsQuestions(const QMimeData* data);
[[nodiscard]] std::optional<Pack> questionsIn(const QMimeData* data);

/// Text that is whole questions, which a field should leave to an import.
[[nodiscard]] bool holdsTypedQuestions(const QMimeData* data);

/// A picture itself, or a picture's file. Office programs put a picture of copied text beside the text,
/// and that does not count.
[[nodiscard]] bool holdsPicture(const QMimeData* data);
[[nodiscard]] ImportedPicture pictureIn(const QMimeData* data);

/// Every file that is no picture: packs, and whatever may be imported.
[[nodiscard]] QStringList questionFilesIn(const QMimeData* data);

} // namespace fairground
