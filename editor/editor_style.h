#pragma once

#include <QProxyStyle>

namespace fairground {

/// Changes two things in a style. In a right-to-left language it does not underline mnemonics, which would
/// break the joins of Arabic letters. For high contrast it outlines every control in the text colour, where
/// Fusion would use a colour darker than the window.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle(const QString& base, bool outlined) : QProxyStyle(base), m_outlined(outlined) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;

private:
    bool m_outlined;
};

} // namespace fairground
