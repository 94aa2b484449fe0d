#pragma once

#include "core/problem.h"
#include "editor/document/document.h"
#include "pack/pack_file.h"
#include "platform/files/files.h"

namespace fairground {

/// The file that a document was opened from or last saved to, as it was then.
struct PackSource {
    QString path = {};           ///< Empty for a new pack.
    QByteArray fingerprint = {}; ///< A hash of the content. File times on a USB stick are too coarse.

    [[nodiscard]] bool builtIn() const { return path.startsWith(builtInPackFolder); }

    /// The file that Save writes. Empty if there is none yet, as for a copy of a built-in pack.
    [[nodiscard]] QString ownPath() const { return builtIn() ? QString() : path; }

    enum class State { Unchanged, Changed, Gone };
    [[nodiscard]] State stateOnDisk() const;
};

struct SourcedPack {
    Pack pack;
    PackSource source = {};
};

/// One canonical path for each file, whether it exists yet or not.
[[nodiscard]] QString canonicalPath(const QString& path);

/// A pack with no questions and the classic numbers, in the user's language and currency.
[[nodiscard]] Pack newPack();

[[nodiscard]] std::variant<SourcedPack, Problems> openForEditing(const QString& path);

/// On success the document is marked unmodified and `source` is the new file. On failure the document,
/// `source` and the file are unchanged.
[[nodiscard]] std::optional<FileFault> saveDocument(Document& document, PackSource& source,
                                                    const QString& path);

} // namespace fairground
