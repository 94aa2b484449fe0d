#pragma once

#include <QPainter>

// What the drawings of the wheel and the board share.
namespace fairground {

inline constexpr QColor errorColour{0xd4, 0x2a, 0x35};

/// Puts the origin in the middle of the area, and fits `extent` units on each side of it.
[[nodiscard]] QTransform diagramTransform(const QRect& area, double extent);

/// White with a dark edge, so that it reads on any colour.
void drawOutlinedText(QPainter& painter, QPointF centre, double height, const QString& text);

} // namespace fairground
