#pragma once

#include "lab/lab.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace fairground {

/// The base of items that draw more lab data than QML could handle. A subclass names this base with its
/// namespace, or the QML tools of Qt 6.4 do not find it.
class LabArt : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(fairground::Lab* lab READ lab WRITE setLab NOTIFY changed)
    Q_PROPERTY(QVariantList colours MEMBER m_colours NOTIFY changed)
    /// The width of a line, or of the largest dot.
    Q_PROPERTY(double thickness MEMBER m_thickness NOTIFY changed)

public:
    explicit LabArt(QQuickItem* parent = nullptr);

    [[nodiscard]] Lab* lab() const { return m_lab; }
    void setLab(Lab* lab);

signals:
    void changed();

protected:
    /// Called when the lab has changed.
    virtual void follow() { update(); }

    [[nodiscard]] QColor colour(qsizetype index) const { return m_colours.value(index).value<QColor>(); }
    [[nodiscard]] double thickness() const { return m_thickness; }

private:
    QPointer<Lab> m_lab;
    QVariantList m_colours;
    double m_thickness = 1;
};

/// The running averages, with dashes at their expected values. It keeps two lines' width free on each side.
/// The colour after those of the doors is for the dashes of a curve that is alone.
class CurveFace : public fairground::LabArt {
    Q_OBJECT

public:
    using LabArt::LabArt;

    void paint(QPainter* painter) override;
};

/// The darts in the square around the board. The colours are those of a hit and of a miss.
class DartCloud : public fairground::LabArt {
    Q_OBJECT

public:
    using LabArt::LabArt;

    void paint(QPainter* painter) override;

protected:
    void follow() override;

private:
    QList<int> m_drawn;
};

} // namespace fairground
