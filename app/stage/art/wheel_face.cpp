#include "stage/art/wheel_face.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

namespace fairground {
namespace {

constexpr double wheelRadius = 100;
constexpr double degreesPerPercent = 3.6;

/// From the top, clockwise.
QPainterPath wedge(double from, double degrees)
{
    QPainterPath path;
    path.arcTo(QRectF(-wheelRadius, -wheelRadius, 2 * wheelRadius, 2 * wheelRadius), 90 - from, -degrees);
    path.closeSubpath();
    return path;
}

} // namespace

void WheelFace::paint(QPainter* painter)
{
    centre(*painter, wheelRadius + 12);
    painter->save();
    for (const QVariant& sector : std::as_const(m_sectors)) {
        drawSector(*painter, sector.toMap());
        painter->rotate(sector.toMap().value("share").toDouble() * degreesPerPercent);
    }
    painter->restore();

    constexpr double scaleRadius = 91;
    QColor band = ink();
    band.setAlphaF(0.5F); // The sectors show through, right up to the pointer.
    painter->setPen(QPen(band, 2 * (wheelRadius - scaleRadius)));
    painter->drawEllipse(QPointF(), scaleRadius, scaleRadius);
    for (const QString& mark : m_blurred ? QStringList() : m_marks) {
        painter->rotate(360.0 / static_cast<double>(m_marks.size()));
        drawEdged(*painter, outline(mark, 12).translated(0, -scaleRadius), Qt::white, 1);
    }
    drawRim(*painter, wheelRadius, wheelRadius + 11, m_blurred ? 0 : m_pegs);
}

void WheelFace::drawSector(QPainter& painter, const QVariantMap& sector) const
{
    const double degrees = sector.value("share").toDouble() * degreesPerPercent;
    const auto colour = sector.value("colour").value<QColor>();
    const int slices = m_blurred ? 1 : qMax(1, qRound(degrees / 36));
    const double slice = degrees / slices;
    for (int index = 0; index < slices; ++index) {
        QRadialGradient gradient(QPointF(), wheelRadius);
        const QColor shade = index % 2 == 0 ? colour : colour.darker(114);
        gradient.setStops({{0.25, shade.darker(135)}, {0.8, shade}});
        // Each slice runs to the sector's end, under the next, so that no seam shows between them.
        painter.fillPath(wedge(index * slice, degrees - index * slice), gradient);
    }
    if (m_blurred)
        return;
    painter.strokePath(wedge(0, degrees),
                       QPen(Qt::white, qMin(2.0, degrees / 4), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));

    constexpr double distance = 62;
    const double size = qMin(30.0, 0.8 * distance * qDegreesToRadians(slice));
    QSvgRenderer emblem(sector.value("emblem").toString());
    for (int index = 0; index < slices; ++index) {
        painter.save();
        painter.rotate((index + 0.5) * slice);
        emblem.render(&painter, QRectF(-size / 2, -distance - size / 2, size, size));
        painter.restore();
    }
}

} // namespace fairground
