#include "editor/widgets/diagram.h"

#include <QPainterPath>

namespace fairground {

QTransform diagramTransform(const QRect& area, double extent)
{
    const double scale = qMax(1, qMin(area.width(), area.height())) / (2 * extent);
    return {scale, 0, 0, scale, area.width() / 2.0, area.height() / 2.0};
}

void drawOutlinedText(QPainter& painter, QPointF centre, double height, const QString& text)
{
    constexpr int drawnAt = 64;
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(drawnAt);
    QPainterPath path;
    path.addText(0, 0, font, text);
    path = QTransform::fromScale(height / drawnAt, height / drawnAt).map(path);
    path.translate(centre - path.boundingRect().center());
    painter.strokePath(path,
                       QPen(QColor(0, 0, 0, 170), height / 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, Qt::white);
}

} // namespace fairground
