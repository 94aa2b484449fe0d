#pragma once

#include <QFont>
#include <QObject>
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

class Settings;

/// Applies the text size, contrast and language font from the settings to every widget. The destructor
/// restores the system's look.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(const Settings& settings, QObject* parent);
    ~Appearance() override;
    Q_DISABLE_COPY_MOVE(Appearance)

signals:
    /// Windows whose sizes were computed from the old font should be rebuilt.
    void changed();

private:
    struct Look {
        bool largeText = false;
        bool highContrast = false;
        bool rightToLeft = false;
        QString language = {};
    };

    void apply(const Look& look);

    Look m_look;
    QFont m_systemFont;
    QString m_systemStyle;
};

} // namespace fairground
