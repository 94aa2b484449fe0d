#pragma once

#include <QFont>
#include <QObject>

namespace fairground {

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
