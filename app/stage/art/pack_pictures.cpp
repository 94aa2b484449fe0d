#include "stage/art/pack_pictures.h"

#include <QBuffer>
#include <QImageReader>

namespace fairground {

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
