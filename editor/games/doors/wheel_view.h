#pragma once

#include "games/doors/doors.h"

#include <QWidget>

namespace fairground {

/// A share of the wheel as a percentage.
[[nodiscard]] QString showShare(qint64 stops);

/// The wheel as a diagram. Shares short of 100% leave a gap. Any excess is an arc outside the rim.
class WheelView : public QWidget {
    Q_OBJECT

public:
    WheelView();

    void setRules(const DoorsNumbers& rules);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawLabel(QPainter& painter, int rank, double from, double degrees) const;

    DoorsNumbers m_rules;
};

} // namespace fairground
