#pragma once

#include "games/darts/darts.h"

#include <QWidget>

namespace fairground {

/// The dartboard in the square in which darts land. Every ring but the outermost can be dragged by its edge.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView();

    void setRules(const DartsNumbers& rules);

signals:
    void grabbed(int ring);
    void dragged(int ring, double radius);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { setHovered(-1); }

private:
    [[nodiscard]] double radiusOf(qsizetype ring) const;
    [[nodiscard]] double radiusAt(QPointF position) const;
    void setHovered(int ring);
    [[nodiscard]] int edgeNear(QPointF position) const;

    QList<Ring> m_rings;
    int m_hovered = -1;
};

} // namespace fairground
