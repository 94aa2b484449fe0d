#include "art/lettering.h"

#include <QPainter>

namespace fairground {

Lettering::Lettering(QQuickItem* parent) : PaintedArt(parent)
{
    connect(this, &Lettering::wordingChanged, this, &PaintedArt::changed);
}

void Lettering::paint(QPainter* painter)
{
    if (m_text.isEmpty() || m_size <= 0)
        return;
    const QPainterPath text = outline(m_text, m_size);
    const double edge = m_size * 0.07;
    const double drop = m_size * 0.06;
    const QRectF inked = text.controlPointRect().adjusted(-edge, -edge, edge, edge + drop);
    const double fit = std::min({1.0, width() / inked.width(), height() / inked.height()});
    // Tall or deep letters push the line off the middle rather than out of the item.
    const double middle = qMin(qMax(height() / 2, -inked.top() * fit), height() - inked.bottom() * fit);
    const QTransform placing =
        QTransform().translate(width() / 2, middle).scale(fit, fit) * painter->deviceTransform();
    const int dropPixels = qRound(drop * placing.m22());

    // Stroking is the slow part, so the edge is drawn once and stamped again for the shadow.
    QImage edged(painter->deviceTransform().mapRect(boundingRect()).size().toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    edged.fill(Qt::transparent);
    {
        QPainter stamp(&edged);
        stamp.setRenderHint(QPainter::Antialiasing);
        stamp.setTransform(placing);
        drawEdged(stamp, text, ink(), edge);
    }
    painter->setTransform(painter->deviceTransform().inverted(), true);
    painter->drawImage(0, dropPixels, edged);
    painter->drawImage(0, 0, edged);
    painter->setTransform(placing, true);
    painter->fillPath(text, metal(-0.3 * m_size, 0.4 * m_size));
}

} // namespace fairground
