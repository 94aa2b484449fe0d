#include "formats/picture_import.h"

#include "core/size_limits.h"
#include "pack/pack.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>

namespace fairground {
namespace {

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

constexpr QSize screen(1920, 1080);

/// SVG is excluded, because it can include other local files in the picture.
QByteArrayList formats()
{
    QByteArrayList known{"png",  "jpeg", "jpg",  "jfif", "gif",  "bmp",
                         "webp", "tif",  "tiff", "heic", "heif", "avif"};
    known.removeIf(
        [](const QByteArray& format) { return !QImageReader::supportedImageFormats().contains(format); });
    return known;
}

bool exceedsPixelLimit(QSize size)
{
    return qint64{size.width()} * size.height() > qint64{limits::pictureMegapixels} * 1'000'000;
}

FileFault tooManyPixels()
{
    return {Pictures::tr("The picture is larger than the limit of %Ln megapixel(s). Scale it down.", nullptr,
                         limits::pictureMegapixels)};
}

FileFault unreadable()
{
    return {
        Pictures::tr("This is not a picture that Fairground can read, or it is damaged. Save it as a PNG or "
                     "JPEG file and try again.")};
}

QSize fitted(QSize size, QSize bounds)
{
    return size.scaled(size.boundedTo(bounds), Qt::KeepAspectRatio).expandedTo({1, 1});
}

std::variant<QImage, FileFault> decode(const QByteArray& file)
{
    QBuffer buffer;
    buffer.setData(file);
    // Qt's own limit can be lower than ours.
    constexpr int megabytes = 400;
    QImageReader::setAllocationLimit(megabytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (exceedsPixelLimit(pictureSize(file)))
        return tooManyPixels();
    if (!formats().contains(reader.format()))
        return unreadable();
    if (exceedsPixelLimit(reader.size()))
        return tooManyPixels();
    QImage image = reader.read();
    if (image.isNull())
        return unreadable();
    return image;
}

QByteArray encode(const QImage& image, const char* format, int quality = -1)
{
    QBuffer file;
    image.save(&file, format, quality);
    return file.data();
}

} // namespace

ImportedPicture importPictureFile(const QString& path)
{
    const auto read = readWholeFile(path);
    const auto* bytes = std::get_if<QByteArray>(&read);
    return bytes ? importPictureData(*bytes) : read;
}

ImportedPicture importPictureData(const QByteArray& file)
{
    const auto decoded = decode(file);
    const auto* image = std::get_if<QImage>(&decoded);
    return image ? importPicture(*image) : std::get<FileFault>(decoded);
}

ImportedPicture importPicture(const QImage& image)
{
    if (image.isNull())
        return unreadable();
    if (exceedsPixelLimit(image.size()))
        return tooManyPixels();
    QImage scaled =
        image.scaled(fitted(image.size(), screen), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    scaled.setDevicePixelRatio(1);
    if (scaled.colorSpace().isValid())
        scaled.convertToColorSpace(QColorSpace::SRgb);

    // QImage::copy would keep the file's text metadata. The stage shows white behind a picture.
    QImage bare(scaled.size(), QImage::Format_RGB32);
    bare.fill(Qt::white);
    QPainter(&bare).drawImage(0, 0, scaled);

    // PNG keeps diagrams and screenshots sharp and small, but is too large for photographs.
    constexpr qsizetype small = 100'000;
    const QByteArray jpeg = encode(bare, "JPEG", 88);
    const QByteArray png = encode(bare, "PNG");
    return jpeg.isEmpty() || png.size() <= qMax(small, 2 * jpeg.size()) ? png : jpeg;
}

QStringList picturePatterns()
{
    QStringList patterns;
    for (const QByteArray& format : formats())
        patterns.append("*." + QString::fromLatin1(format));
    return patterns;
}

QImage thumbnail(const QByteArray& file, QSize size)
{
    const auto decoded = decode(file);
    const auto* image = std::get_if<QImage>(&decoded);
    return image ? image->scaled(fitted(image->size(), size), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                 : QImage();
}

} // namespace fairground
