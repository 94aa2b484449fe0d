#pragma once

#include "platform/files/files.h"

#include <QImage>

namespace fairground {

/// A PNG or JPEG file that is fit for a pack, or why there is none.
using ImportedPicture = std::variant<QByteArray, FileFault>;

/// The picture is turned upright, scaled down to fit a 1920 × 1080 screen, and written anew from its pixels
/// alone, so that no location, camera or author goes with it.
[[nodiscard]] ImportedPicture importPictureFile(const QString& path);
[[nodiscard]] ImportedPicture importPictureData(const QByteArray& file);
[[nodiscard]] ImportedPicture importPicture(const QImage& image);

/// File name patterns for the formats that can be imported.
[[nodiscard]] QStringList picturePatterns();

/// A pack's picture at no more than this size. Null if it is damaged or past the limit.
[[nodiscard]] QImage thumbnail(const QByteArray& file, QSize size);

} // namespace fairground
