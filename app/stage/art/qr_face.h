#pragma once

#include "stage/art/painted_art.h"

namespace fairground {

/// A QR code, black on white with its quiet zone, in modules of whole pixels.
class QrFace : public fairground::PaintedArt {
    Q_OBJECT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)

public:
    using PaintedArt::PaintedArt;

    void paint(QPainter* painter) override;

private:
    QString m_text;
};

} // namespace fairground
