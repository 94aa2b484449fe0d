#pragma once

#include "games/darts/dart_view.h"
#include "stage/art/painted_art.h"

namespace fairground {

/// The dartboard, in its rim.
class BoardFace : public fairground::PaintedArt {
    Q_OBJECT
    /// From the bull's eye outward. Each has a `radius`, a `colour` and a `label`.
    Q_PROPERTY(QVariantList rings MEMBER m_rings NOTIFY changed)
    Q_PROPERTY(bool framed MEMBER m_framed NOTIFY changed)
    /// How many board units lie between the centre and the item's edge.
    Q_PROPERTY(double reach READ reach CONSTANT)

public:
    using PaintedArt::PaintedArt;

    [[nodiscard]] static double reach() { return 108; }

    void paint(QPainter* painter) override;

    /// The one of `choices` that is least like any ring, or the first if that stands out well enough.
    Q_INVOKABLE static QColor contrastingColour(const QList<fairground::RingView>& rings,
                                                const QList<QColor>& choices);

private:
    void drawLabels(QPainter& painter) const;

    QVariantList m_rings;
    bool m_framed = true;
};

} // namespace fairground
