#pragma once

#include <QByteArray>
#include <QSize>

namespace fairground {

/// The size that a PNG or JPEG file's header declares, read without decoding the picture and without
/// Qt GUI. Empty for anything else.
[[nodiscard]] QSize pictureSize(const QByteArray& file);

} // namespace fairground
