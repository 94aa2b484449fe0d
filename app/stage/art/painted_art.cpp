#include "stage/art/painted_art.h"

#include <QPainter>

namespace fairground {

PaintedArt::PaintedArt(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &PaintedArt::changed, this, [this] { update(); });
}

QPainterPath PaintedArt::outline(const QString& text, double size) const
{
    // Laid out large and then scaled, since a font's size is a whole number.
    constexpr int drawnSize = 100;
    constexpr double halfDigitHeight = 33;
    QFont font(m_family);
    font.setBold(true);
    font.setPixelSize(drawnSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill); // Joined letters overlap.
    path.addText(0, halfDigitHeight, font, text);
    path.translate(-path.controlPointRect().center().x(), 0);
    return QTransform::fromScale(size / drawnSize, size / drawnSize).map(path);
}

void PaintedArt::drawEdged(QPainter& painter, const QPainterPath& text, const QBrush& fill, double edge) const
{
    painter.strokePath(text, QPen(m_ink, 2 * edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(text, fill);
}

QLinearGradient PaintedArt::metal(double top, double bottom) const
{
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, m_light}, {1, m_deep}});
    return gradient;
}

void PaintedArt::centre(QPainter& painter, double reach) const
{
    painter.translate(width() / 2, height() / 2);
    painter.scale(width() / (2 * reach), height() / (2 * reach));
}

void PaintedArt::drawRim(QPainter& painter, double inner, double outer, int bulbs) const
{
    const double band = outer - inner;
    const double middle = inner + band / 2;
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(metal(-2 * outer, outer), band));
    painter.drawEllipse(QPointF(), middle, middle);
    painter.setPen(QPen(m_deep.darker(), band / 9));
    painter.drawEllipse(QPointF(), outer, outer);
    painter.drawEllipse(QPointF(), inner, inner);
    painter.setPen(QPen(m_deep.darker(125), band / 12));
    painter.setBrush(Qt::white);
    for (int bulb = 0; bulb < bulbs; ++bulb) {
        painter.drawEllipse(QPointF(0, -middle), band / 4, band / 4);
        painter.rotate(360.0 / bulbs);
    }
    painter.restore();
}

} // namespace fairground
