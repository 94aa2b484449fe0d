#pragma once

#include "shell/browser.h"
#include "shell/fair.h"
#include "shell/graphics.h"
#include "shell/input_gate.h"
#include "shell/language.h"
#include "shell/library.h"
#include "shell/records.h"
#include "shell/settings.h"
#include "shell/sounds.h"

class QQmlApplicationEngine;
class QQuickWindow;

namespace fairground {

/// Where a user's files are kept.
struct Profile {
    QString settingsFolder;
    QString dataFolder;

    [[nodiscard]] static Profile standard();
};

/// What the command line asks for. None of it but the choice of pack outlasts the run.
struct Launch {
    QString file = {};
    QString game = {};
    QString language = {};
    std::optional<quint64> seed = {};
    bool fullScreen = false;
    bool software = false;
};

/// Wires the parts together, for `main` and for the tests. QML finds each service among its children.
class Application : public QObject {
    Q_OBJECT

public:
    explicit Application(const Profile& profile);
    ~Application() override;
    Q_DISABLE_COPY_MOVE(Application)

    /// Starts the QML engine and shows its window. Null if the QML cannot be loaded.
    QQuickWindow* showStage(const Launch& launch = {});

    [[nodiscard]] Settings& settings() { return m_settings; }
    [[nodiscard]] Fair& fair() { return m_fair; }

signals:
    /// The window could not use the graphics card. Only a new process can change renderer.
    void graphicsFailed();

private:
    void applyToThisRun(const Launch& launch);
    [[nodiscard]] bool loadStage();
    void browse();

    Settings m_settings;
    Records m_records;
    Language m_language;
    Library m_library;
    Fair m_fair;
    Sounds m_sounds;
    Browser m_browser;
    InputGate m_inputGate;
    Graphics m_graphics;
    std::unique_ptr<QQmlApplicationEngine> m_engine;
    QQuickWindow* m_window = nullptr;
};

} // namespace fairground
