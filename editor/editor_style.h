#pragma once

#include <QProxyStyle>

namespace fairground {

/// A style with two of its habits changed. In a right-to-left language it underlines no mnemonic, which
/// would break the joins of Arabic letters. For high contrast it outlines every control in the text's
/// colour, where Fusion would use one darker than the window.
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
