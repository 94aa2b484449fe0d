#pragma once

#include "platform/files/files.h"

#include <QImage>

namespace fairground {

/// A PNG or JPEG file that is ready for a pack, or an error.
using ImportedPicture = std::variant<QByteArray, FileFault>;

/// The picture is rotated upright, scaled down to fit a 1920 × 1080 screen, and re-encoded from its pixels,
/// which removes metadata such as location, camera and author.
[[nodiscard]] ImportedPicture importPictureFile(const QString& path);
[[nodiscard]] ImportedPicture importPictureData(const QByteArray& file);
[[nodiscard]] ImportedPicture importPicture(const QImage& image);

/// File name patterns for the formats that can be imported.
[[nodiscard]] QStringList picturePatterns();

/// A pack's picture, scaled down to fit `size`. Null if it is damaged or exceeds the limit.
[[nodiscard]] QImage thumbnail(const QByteArray& file, QSize size);

} // namespace fairground
