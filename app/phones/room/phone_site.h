#pragma once

#include "phones/server/phone_server.h"

namespace fairground {

/// The page, its words in every language, and its drawings, by path. No request is ever made into a file's
/// name.
[[nodiscard]] QHash<QByteArray, WebFile> phoneSite();

} // namespace fairground
