#pragma once

#include "stage/art/painted_art.h"

namespace fairground {

/// The magic wheel. 0% is at the top, and the scale runs clockwise.
class WheelFace : public fairground::PaintedArt {
    Q_OBJECT
    /// Each has a `share` in percent, a `colour`, and an `emblem`, which is an SVG file's path.
    Q_PROPERTY(QVariantList sectors MEMBER m_sectors NOTIFY changed)
    /// The numbers of the scale, spread evenly and ending at the top.
    Q_PROPERTY(QStringList marks MEMBER m_marks NOTIFY changed)
    Q_PROPERTY(int pegs MEMBER m_pegs NOTIFY changed)
    /// Only the colours, as a wheel looks at speed. Its small parts would flicker as they passed.
    Q_PROPERTY(bool blurred MEMBER m_blurred NOTIFY changed)

public:
    using PaintedArt::PaintedArt;

    void paint(QPainter* painter) override;

private:
    void drawSector(QPainter& painter, const QVariantMap& sector) const;

    QVariantList m_sectors;
    QStringList m_marks;
    int m_pegs = 0;
    bool m_blurred = false;
};

} // namespace fairground
