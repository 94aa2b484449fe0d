#include "stage/art/backdrops.h"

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

} // namespace fairground
