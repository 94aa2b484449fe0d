#include "formats/picture_import.h"

#include "core/problem.h"
#include "core/size_limits.h"
#include "formats/import_builder.h"
#include "pack/pack.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QUrl>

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

QByteArray fileInside(const QString& folder, QString address)
{
    address.replace(u'\\', u'/');
    // On Windows, even checking a path such as //host/share accesses the network.
    if (folder.isEmpty() || address.startsWith(u'/') || address.contains(u':') ||
        QDir::cleanPath(address).startsWith("../"))
        return {};
    const QFileInfo file(QFileInfo(folder + u'/' + address).canonicalFilePath());
    if (!file.isFile() || !file.filePath().startsWith(folder.endsWith(u'/') ? folder : folder + u'/'))
        return {};
    const auto read = readWholeFile(file.filePath());
    const auto* bytes = std::get_if<QByteArray>(&read);
    return bytes ? *bytes : QByteArray();
}

QString shortName(const QString& address)
{
    const QString path = address.section(u'?', 0, 0).replace(u'\\', u'/').section(u'/', -1);
    return address.startsWith("data:") || path.isEmpty() ? "picture"
                                                         : QUrl::fromPercentEncoding(path.right(80).toUtf8());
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

QString ImportBuilder::takePicture(const Content& content, const ParsedQuestion& parsed, const Fetch& fetch)
{
    if (content.pictures.isEmpty())
        return {};
    if (content.pictures.size() > 1)
        warn(parsed.origin, tr("A text can have one picture, so only the first is kept."), parsed.stem.text);
    const PictureLink& link = content.pictures.first();
    const QByteArray bytes = bytesAt(link.address, fetch);
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    if (const QString known = m_pictureIds.value(digest); !known.isEmpty())
        return known;

    const ImportedPicture imported = bytes.isEmpty()
                                         ? FileFault{tr("It is not in the file, or in the file's folder.")}
                                         : importPictureData(bytes);
    if (const auto* data = std::get_if<QByteArray>(&imported)) {
        const QString id = QString::fromLatin1(digest.toHex().left(12));
        m_result.pack.pictures.insert(id, {*data, {link.description.simplified()}});
        m_pictureIds.insert(digest, id);
        m_pictureBytes += data->size() * 4 / 3;
        if (m_pictureBytes > limits::fileBytes)
            refuse(tr("The pictures take more than a pack's limit of %L1 MB.").arg(limits::fileMegabytes));
        return id;
    }
    ++m_result.missingPictures;
    const QString name = shortName(link.address);
    //: %2 is a sentence with the cause
    warn(parsed.origin,
         tr("The picture “%1” is missing. %2").arg(excerpt(name), std::get<FileFault>(imported).message),
         parsed.stem.text);
    // An id that is not in the pack makes the question unplayable, and the editor lists it as a problem.
    return m_choices.playWithoutPictures && !content.text.isEmpty() ? QString() : name;
}

QByteArray ImportBuilder::bytesAt(const QString& address, const Fetch& fetch) const
{
    if (address.startsWith("data:"))
        return QByteArray::fromBase64(QByteArray::fromPercentEncoding(address.section(u',', 1).toLatin1()));
    QString path = address;
    path.remove("@@PLUGINFILE@@/");
    for (const QString& spelling : {path, QUrl::fromPercentEncoding(path.section(u'?', 0, 0).toUtf8())}) {
        QByteArray bytes = fetch ? fetch(spelling) : QByteArray();
        if (bytes.isEmpty())
            bytes = fileInside(m_folder, spelling);
        if (!bytes.isEmpty())
            return bytes;
    }
    return {};
}

} // namespace fairground
