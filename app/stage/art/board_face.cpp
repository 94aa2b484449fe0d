#include "stage/art/board_face.h"

#include <QPainter>

#include <cmath>

namespace fairground {
namespace {

constexpr double faceRadius = 100;

double distance(const QColor& one, const QColor& other)
{
    return std::hypot(one.redF() - other.redF(), one.greenF() - other.greenF(), one.blueF() - other.blueF());
}

} // namespace

void BoardFace::paint(QPainter* painter)
{
    centre(*painter, reach());
    for (qsizetype index = m_rings.size() - 1; index >= 0; --index) {
        const QVariantMap ring = m_rings[index].toMap();
        const double size = ring.value("radius").toDouble();
        const auto colour = ring.value("colour").value<QColor>();
        QRadialGradient lit(QPointF(), size, QPointF(-size / 4, -size / 3));
        lit.setStops({{0, colour.lighter(130)}, {0.8, colour}, {1, colour.darker(125)}});
        painter->setBrush(lit);
        painter->setPen(QPen(Qt::white, qMin(1.2, size / 4)));
        painter->drawEllipse(QPointF(), size, size);
    }
    // Faint segments, as on a pub's board. They score nothing.
    constexpr int segments = 20;
    constexpr int sixteenths = 360 * 16 / segments;
    painter->setPen(Qt::NoPen);
    painter->setBrush(QColor(0, 0, 0, 18));
    for (int segment = 0; segment < segments; segment += 2)
        painter->drawPie(QRectF(-faceRadius, -faceRadius, 2 * faceRadius, 2 * faceRadius),
                         segment * sixteenths + sixteenths / 2, sixteenths);
    if (m_framed)
        drawRim(*painter, faceRadius + 0.4, reach() - 0.6, 30);
    drawLabels(*painter);
}

void BoardFace::drawLabels(QPainter& painter) const
{
    double inner = 0;
    for (qsizetype index = 0; index < m_rings.size(); ++index) {
        const QVariantMap ring = m_rings[index].toMap();
        const double outer = ring.value("radius").toDouble();
        const QString label = ring.value("label").toString();
        const double middle = index == 0 ? 0 : (inner + outer) / 2;
        const double room = index == 0 ? 1.5 * outer : 1.4 * middle;
        const double widthPerSize = outline(label, 1).controlPointRect().width();
        const double size =
            qMax(5.0, std::min({20.0, (index == 0 ? 1 : 0.75) * (outer - inner), room / widthPerSize}));
        // A thin ring's label spills over its neighbours, so theirs go to the other side.
        const bool thin = 0.75 * (outer - inner) < size;
        for (const double side : {-1.0, 1.0}) {
            if ((index > 0 && !thin) || (side > 0) == (index % 2 == 0))
                drawEdged(painter, outline(label, size).translated(0, side * middle), Qt::white, size * 0.08);
        }
        inner = outer;
    }
}

QColor BoardFace::contrastingColour(const QList<RingView>& rings, const QList<QColor>& choices)
{
    constexpr double enough = 0.5;
    QColor best;
    double bestGap = -1;
    for (const QColor& choice : choices) {
        double gap = enough;
        for (const RingView& ring : rings)
            gap = qMin(gap, distance(choice, QColor(ring.colour)));
        if (gap > bestGap) {
            best = choice;
            bestGap = gap;
        }
    }
    return best;
}

} // namespace fairground
