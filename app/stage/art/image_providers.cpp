#include "stage/art/image_providers.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace fairground {

QImage Backdrops::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    QSvgRenderer drawing(":/images/backdrops/" + id + ".svg");
    if (!drawing.isValid())
        return {};
    *size = requestedSize.expandedTo({1, 1});
    const QSizeF whole = drawing.viewBoxF().size();
    const double unit = qMin(size->width() / 1280.0, size->height() / 720.0);
    const double scale = std::max({unit, size->width() / whole.width(), size->height() / whole.height()});

    QImage image(*size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QRectF place(QPointF(), whole * scale);
    place.moveCenter(QRectF(image.rect()).center());
    QPainter painter(&image);
    drawing.render(&painter, place);
    return image;
}

void PackPictures::show(const Pack& pack)
{
    const QMutexLocker lock(&m_mutex);
    m_pictures = pack.pictures;
}

QImage PackPictures::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    QBuffer file;
    {
        const QMutexLocker lock(&m_mutex);
        file.setData(
            m_pictures.value(QString::fromUtf8(QByteArray::fromHex(id.section(u'/', 1).toLatin1()))).data);
    }
    // Qt's own limit can be lower than the 50 megapixels that a pack may hold.
    constexpr int megabytes = 400;
    QImageReader::setAllocationLimit(megabytes);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    *size = image.size();
    if (image.isNull() || requestedSize.isEmpty())
        return image;
    return image.scaled(requestedSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace fairground
