#include "editor/games/doors/wheel_view.h"

#include "core/number_text.h"
#include "editor/widgets/diagram.h"

#include <QPainterPath>
#include <QSvgRenderer>
#include <QtMath>

namespace fairground {
namespace {

constexpr double radius = 100;
constexpr double degreesPerStop = 360.0 / wheelStops;

/// The same colours as on the stage. The editor has no access to the stage's theme.
QColor colourOf(const QString& drawing)
{
    static const QMap<QString, QColor> colours{{"bronze", 0x8f4a2a}, {"silver", 0x7f8fc4},
                                               {"gold", 0xf58a1f},   {"emerald", 0x0b8062},
                                               {"ruby", 0xa8205f},   {"diamond", 0x1468d9}};
    return colours.value(drawing, Qt::gray);
}

QRectF circle(double size)
{
    return {-size, -size, 2 * size, 2 * size};
}

/// From the top, clockwise.
QPainterPath wedge(double from, double degrees)
{
    QPainterPath path;
    path.arcTo(circle(radius), 90 - from, -degrees);
    path.closeSubpath();
    return path;
}

} // namespace

QString showShare(qint64 stops)
{
    return showPercent(static_cast<double>(stops) / wheelStops, stops % 10 == 0 ? 0 : 1);
}

WheelView::WheelView()
{
    setObjectName("wheel");
    //: Read out for a picture
    setAccessibleName(tr("The wheel"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void WheelView::setRules(const DoorsNumbers& rules)
{
    m_rules = rules;
    update();
}

void WheelView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QPainterPath disc;
    disc.addEllipse(circle(radius));
    const QTransform view = diagramTransform(rect(), radius + 12);
    painter.fillPath(view.map(disc), QBrush(errorColour, Qt::BDiagPattern));
    painter.setTransform(view);

    const QStringList drawings = tokenDrawings(m_rules);
    double total = 0;
    for (const Token& token : std::as_const(m_rules.tokens))
        total += qMax(0, token.share) * degreesPerStop;
    double from = 0;
    for (int rank = 0; rank < m_rules.tokens.size(); ++rank) {
        const double degrees =
            qMax(0, m_rules.tokens[rank].share) * degreesPerStop * 360 / qMax(360.0, total);
        if (degrees > 0) {
            painter.fillPath(wedge(from, degrees), colourOf(drawings[rank]));
            painter.strokePath(wedge(from, degrees), QPen(Qt::white, qMin(1.0, degrees / 4), Qt::SolidLine,
                                                          Qt::FlatCap, Qt::RoundJoin));
            drawLabel(painter, rank, from, degrees);
        }
        from += degrees;
    }
    painter.strokePath(disc, QPen(QColor(0xe0, 0xa8, 0x2e), 4));
    if (const double excess = total - 360; excess > degreesPerStop / 2) {
        painter.setPen(QPen(errorColour, 5, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(circle(radius + 7), 90 * 16, -qRound(qMin(excess, 360.0) * 16));
    }
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(0x1c, 0x14, 0x58));
    painter.drawEllipse(circle(9));
    painter.drawPolygon(QPolygonF({{-6, -radius - 10}, {6, -radius - 10}, {0, -radius + 6}}));
}

void WheelView::drawLabel(QPainter& painter, int rank, double from, double degrees) const
{
    constexpr double distance = 62;
    const double size = qMin(28.0, 0.6 * distance * qDegreesToRadians(degrees));
    if (size < 6)
        return;
    const QPointF middle = QLineF::fromPolar(distance, 90 - from - degrees / 2).p2();
    if (const QString drawing = tokenDrawings(m_rules)[rank]; !drawing.isEmpty())
        QSvgRenderer(":/images/tokens/" + drawing + ".svg")
            .render(&painter, circle(size / 2).translated(middle - QPointF(0, size / 5)));
    drawOutlinedText(painter, middle + QPointF(0, size * 0.56), size * 0.4,
                     showShare(m_rules.tokens[rank].share));
}

} // namespace fairground
