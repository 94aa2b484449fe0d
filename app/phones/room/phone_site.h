#pragma once

#include "phones/server/phone_server.h"

namespace fairground {

/// The page, its translations and its images, by URL path. A request's path is never used as a file name.
[[nodiscard]] QHash<QByteArray, WebFile> phoneSite();

} // namespace fairground
