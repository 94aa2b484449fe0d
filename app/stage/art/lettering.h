#pragma once

#include "stage/art/painted_art.h"

namespace fairground {

/// One centred line of a fairground sign's lettering, which shrinks to the item's width.
class Lettering : public fairground::PaintedArt {
    Q_OBJECT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(double size MEMBER m_size NOTIFY changed)

public:
    using PaintedArt::PaintedArt;

    void paint(QPainter* painter) override;

private:
    [[nodiscard]] QTransform placing(const QPainterPath& text) const;

    QString m_text;
    double m_size = 0;
};

} // namespace fairground
