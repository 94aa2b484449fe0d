#pragma once

#include <QLinearGradient>
#include <QPainterPath>
#include <QQuickPaintedItem>

namespace fairground {

/// Art that depends on a pack or a language. It is painted once at the size needed and then moved as a
/// picture, which is what keeps the software renderer smooth.
///
/// A subclass names this base with its namespace, or the QML tools of Qt 6.4 do not find it.
class PaintedArt : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(QString family MEMBER m_family NOTIFY changed)
    Q_PROPERTY(QColor light MEMBER m_light NOTIFY changed)
    Q_PROPERTY(QColor deep MEMBER m_deep NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY changed)

public:
    explicit PaintedArt(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    /// The text's outline, centred sideways on the origin and with the middle of its digits there.
    [[nodiscard]] QPainterPath outline(const QString& text, double size) const;

    /// Draws the text in `fill` with an edge of `ink`, so that it reads on any colour.
    void drawEdged(QPainter& painter, const QPainterPath& text, const QBrush& fill, double edge) const;

    /// From `light` at the top to `deep` at the bottom.
    [[nodiscard]] QLinearGradient metal(double top, double bottom) const;
    [[nodiscard]] QColor ink() const { return m_ink; }

    /// Puts the origin in the middle, and the item's edges `reach` units from it.
    void centre(QPainter& painter, double reach) const;

    /// A metal band between two radii, with bulbs spread evenly along it.
    void drawRim(QPainter& painter, double inner, double outer, int bulbs) const;

private:
    QString m_family;
    QColor m_light;
    QColor m_deep;
    QColor m_ink;
};

} // namespace fairground
