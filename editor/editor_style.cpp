#include "editor/editor_style.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleOption>

namespace fairground {

int EditorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* data) const
{
    if (hint == SH_UnderlineShortcut && QGuiApplication::isRightToLeft())
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

void EditorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool boxed = element == PE_IndicatorCheckBox || element == PE_FrameLineEdit ||
                       element == PE_Frame || element == PE_PanelButtonCommand;
    if (!m_outlined || (!boxed && element != PE_IndicatorRadioButton))
        return;
    const bool focused = option->state.testFlag(State_HasFocus);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(
        QPen(option->palette.color(focused ? QPalette::Highlight : QPalette::Text), focused ? 2 : 1));
    const double inset = painter->pen().widthF() / 2;
    const QRectF edge = QRectF(option->rect).adjusted(inset, inset, -inset, -inset);
    const double corner = boxed ? 2 : edge.height() / 2;
    painter->drawRoundedRect(edge, corner, corner);
    painter->restore();
}

} // namespace fairground
