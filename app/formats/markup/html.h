#pragma once

#include "formats/content.h"

namespace fairground {

[[nodiscard]] Content fromHtml(const QString& html);
[[nodiscard]] Content fromMarkdown(const QString& markdown);

/// Whether a text that may be plain has tags that only HTML would: `<br>` or `<b>…</b>`, but not `a<b and
/// c>d`.
[[nodiscard]] bool looksLikeHtml(const QString& text);

/// Parses the text as HTML if it looks like HTML. Otherwise only decodes its entities.
[[nodiscard]] Content fromMaybeHtml(const QString& text);

/// Decodes named and numeric HTML entities, once. Other text is unchanged.
[[nodiscard]] QString decodeEntities(const QString& text);

} // namespace fairground
