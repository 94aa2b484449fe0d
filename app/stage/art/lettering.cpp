#include "stage/art/lettering.h"

#include <QPainter>

namespace fairground {
namespace {

// As fractions of the font size.
constexpr double edgeWidth = 0.07;
constexpr double shadowDrop = 0.06;

} // namespace

QTransform Lettering::placing(const QPainterPath& text) const
{
    const double edge = m_size * edgeWidth;
    const QRectF inked = text.controlPointRect().adjusted(-edge, -edge, edge, edge + m_size * shadowDrop);
    const double fit = std::min({1.0, width() / inked.width(), height() / inked.height()});
    // The line moves off the middle if tall letters or descenders would otherwise be clipped.
    const double middle = qMin(qMax(height() / 2, -inked.top() * fit), height() - inked.bottom() * fit);
    return QTransform().translate(width() / 2, middle).scale(fit, fit);
}

void Lettering::paint(QPainter* painter)
{
    if (m_text.isEmpty() || m_size <= 0)
        return;
    const QPainterPath text = outline(m_text, m_size);
    const QTransform onDevice = placing(text) * painter->deviceTransform();
    const int dropPixels = qRound(m_size * shadowDrop * onDevice.m22());

    // Stroking is the slow part, so the edge is drawn once and stamped again for the shadow.
    QImage edged(painter->deviceTransform().mapRect(boundingRect()).size().toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    edged.fill(Qt::transparent);
    {
        QPainter stamp(&edged);
        stamp.setRenderHint(QPainter::Antialiasing);
        stamp.setTransform(onDevice);
        drawEdged(stamp, text, ink(), m_size * edgeWidth);
    }
    painter->setTransform(painter->deviceTransform().inverted(), true);
    painter->drawImage(0, dropPixels, edged);
    painter->drawImage(0, 0, edged);
    painter->setTransform(onDevice, true);
    painter->fillPath(text, metal(-0.3 * m_size, 0.4 * m_size));
}

} // namespace fairground
