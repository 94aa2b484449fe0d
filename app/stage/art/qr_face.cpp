#include "stage/art/qr_face.h"

#include <QPainter>

#include <memory>
#include <qrencode.h>
#include <span>

namespace fairground {

void QrFace::paint(QPainter* painter)
{
    constexpr int quietZone = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(m_text.toUtf8().constData(), 0, QR_ECLEVEL_L), &QRcode_free);
    if (!code)
        return;
    const int size = code->width;
    const std::span modules(code->data, static_cast<size_t>(size) * size);
    const int side = qMax(1, qRound(width()) / (size + 2 * quietZone));
    const int margin = (qRound(width()) - side * size) / 2;
    painter->setPen(Qt::NoPen);
    painter->setBrush(Qt::white);
    painter->drawRoundedRect(boundingRect(), side, side);
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            if ((modules[y * size + x] & 1U) != 0)
                painter->fillRect(margin + x * side, margin + y * side, side, side, Qt::black);
        }
    }
}

} // namespace fairground
