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
    painter->translate(width() / 2, middle);
    painter->scale(fit, fit);
    drawEdged(*painter, text.translated(0, drop), ink(), edge);
    drawEdged(*painter, text, metal(-0.3 * m_size, 0.4 * m_size), edge);
}

} // namespace fairground
