#include "typeset/formula_shapes.h"

#include "typeset/typefaces.h"

#include <QFontMetricsF>
#include <QJsonObject>
#include <QPen>
#include <QTransform>

namespace fairground {
namespace {

/// TeX's letters are small for their size. This makes them as tall as the text's.
constexpr double enlargement = 1.12;
constexpr double emsPerUnit = enlargement / 1000;
constexpr int letterSize = 200;

QFont letterFont()
{
    QFont font(stageFamily({}));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(letterSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QPointF pointIn(const QJsonArray& numbers, qsizetype point)
{
    return {numbers[2 * point].toDouble(), numbers[2 * point + 1].toDouble()};
}

QPainterPath outlineOf(const QJsonObject& shape)
{
    QPainterPath path;
    if (shape.contains(u"text")) {
        path.addText(0, 0, letterFont(), shape[u"text"].toString());
        return path * QTransform::fromScale(1 / emsPerUnit / letterSize, 1 / emsPerUnit / letterSize);
    }
    for (const auto& value : shape[u"steps"].toArray()) {
        const QJsonArray step = value.toArray();
        if (step.size() == 2)
            path.moveTo(pointIn(step, 0));
        else if (step.size() == 3)
            path.lineTo(pointIn(step, 0));
        else if (step.size() == 4)
            path.quadTo(pointIn(step, 0), pointIn(step, 1));
        else if (step.size() == 6)
            path.cubicTo(pointIn(step, 0), pointIn(step, 1), pointIn(step, 2));
    }
    if (!shape.contains(u"stroke"))
        return path;
    const QPen pen(Qt::black, shape[u"stroke"].toDouble(), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    return QPainterPathStroker(pen).createStroke(path);
}

QPainterPath placed(const QJsonObject& shape)
{
    const QJsonArray axes = shape[u"axes"].toArray();
    const QPointF origin = pointIn(axes, 0);
    const QPointF across = (pointIn(axes, 1) - origin) / 1000;
    const QPointF down = (pointIn(axes, 2) - origin) / 1000;
    QPainterPath path =
        outlineOf(shape) * QTransform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y());
    path.setFillRule(Qt::WindingFill);
    if (const QJsonArray corners = shape[u"clip"].toArray(); !corners.isEmpty()) {
        QPainterPath clip;
        clip.addRect(QRectF(pointIn(corners, 0), pointIn(corners, 1)).normalized());
        path &= clip;
    }
    return path * QTransform::fromScale(emsPerUnit, emsPerUnit);
}

} // namespace

void addInks(Formula& formula, const QJsonArray& box, const QJsonArray& shapes)
{
    QRectF extent(pointIn(box, 0) * emsPerUnit, (pointIn(box, 0) + pointIn(box, 1)) * emsPerUnit);
    for (const auto& value : shapes) {
        const QJsonObject shape = value.toObject();
        formula.inks.append({placed(shape), QColor::fromString(shape[u"colour"].toString())});
        // Smashed and lapped parts reach out of the box, and nothing may be cut.
        if (!formula.inks.last().outline.isEmpty())
            extent |= formula.inks.last().outline.boundingRect();
    }
    constexpr double margin = 0.04;
    extent.adjust(-margin, -margin, margin, margin);
    for (Formula::Ink& part : formula.inks)
        part.outline.translate(-extent.left(), 0);
    formula.width = extent.width();
    formula.ascent = -extent.top();
    formula.descent = extent.bottom();
}

double widthOfLetters(const QString& text)
{
    // Without a GUI there are no fonts, and nothing is drawn.
    if (!qApp->inherits("QGuiApplication"))
        return 0;
    return QFontMetricsF(letterFont()).horizontalAdvance(text) / letterSize / enlargement;
}

} // namespace fairground
