#pragma once

#include <QObject>

namespace fairground {

/// Asks the system not to dim or lock the screen, as a video player does. The request ends with the process.
class ScreenSaverInhibitor : public QObject {
    Q_OBJECT

public:
    explicit ScreenSaverInhibitor(QObject* parent) : QObject(parent) {}
    ~ScreenSaverInhibitor() override { keepAwake(false); }
    Q_DISABLE_COPY_MOVE(ScreenSaverInhibitor)

    void keepAwake(bool wanted);

private:
    void applyToSystem();

    bool m_wanted = false;
};

} // namespace fairground
