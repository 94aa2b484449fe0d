#pragma once

#include <QUrl>

namespace fairground {

/// The text as a URL if it is exactly one web address, or else an empty URL.
[[nodiscard]] QUrl linkIn(const QString& text);

/// Turns a link to a page of Google Docs, Sheets or Drive, Dropbox or GitHub into a link to the file itself.
/// Other links are returned unchanged.
[[nodiscard]] QUrl directLink(const QUrl& link);

} // namespace fairground
