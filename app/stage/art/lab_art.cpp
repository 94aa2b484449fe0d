#include "stage/art/lab_art.h"

#include "games/darts/darts.h"
#include "lab/charts.h"

#include <QPainter>

namespace fairground {

LabArt::LabArt(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &LabArt::changed, this, [this] { update(); });
}

void LabArt::setLab(Lab* lab)
{
    m_lab = lab;
    if (lab) {
        connect(lab, &Lab::changed, this, &LabArt::follow);
        follow();
    }
    emit changed();
}

void CurveFace::paint(QPainter* painter)
{
    if (!lab() || lab()->page().hasBars())
        return;
    const double inset = 2 * thickness();
    const QTransform onto(width() - 2 * inset, 0, 0, 2 * inset - height(), inset, height() - inset);
    const QList<Curve> curves = plotOf(lab()->page()).curves;
    for (qsizetype index = 0; index < curves.size(); ++index) {
        const Curve& curve = curves[index];
        if (curve.level) {
            QPen dashes(curves.size() == 1 ? colour(limits::doors.most) : colour(index), 0.6 * thickness());
            dashes.setDashPattern({3, 3});
            painter->setPen(dashes);
            painter->drawLine(onto.map(QLineF(0, *curve.level, 1, *curve.level)));
        }
        if (curve.line.isEmpty())
            continue;
        const QPolygonF line = onto.map(curve.line);
        painter->setPen(QPen(colour(index), thickness(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(line);
        painter->setBrush(colour(index));
        painter->drawEllipse(line.last(), 1.2 * thickness(), 1.2 * thickness());
    }
}

void DartCloud::follow()
{
    const QList<int>& drawn = lab()->page().labRun.experiment.drawn();
    if (std::exchange(m_drawn, drawn) != drawn)
        update();
}

void DartCloud::paint(QPainter* painter)
{
    if (!lab())
        return;
    // Dots shrink as their number grows, so that the rings stay visible. Copying one image is far faster than
    // drawing each dot.
    const double count = static_cast<double>(m_drawn.size()) / 2;
    const double size = qMax(2.0, thickness() * qMin(1.0, std::pow(60 / qMax(1.0, count), 0.3)));
    const double ratio = painter->deviceTransform().m11();
    std::array<QImage, 2> stamps;
    for (int miss = 0; miss < 2; ++miss) {
        QImage& stamp = stamps.at(miss);
        stamp = QImage(QSize(1, 1) * qCeil((size + 2) * ratio), QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter dot(&stamp);
        dot.setRenderHint(QPainter::Antialiasing);
        dot.setPen(count <= 1000 ? QPen(Qt::black, size / 8) : QPen(Qt::NoPen));
        dot.setBrush(colour(miss));
        dot.drawEllipse(QRectF(1, 1, size, size));
    }
    const double reach = size / 2 + 1;
    const double scale = (width() - 2 * thickness()) / (2 * boardRadius);
    for (qsizetype at = 0; at + 1 < m_drawn.size(); at += 2) {
        const QPoint point(m_drawn[at], m_drawn[at + 1]);
        const QPointF corner(width() / 2 + point.x() * scale - reach,
                             height() / 2 - point.y() * scale - reach);
        painter->drawImage(corner.toPoint(),
                           stamps.at(ringAt(lab()->page().settings.darts, point) < 0 ? 1 : 0));
    }
}

} // namespace fairground
