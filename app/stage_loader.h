#pragma once

#include <QObject>

#include <functional>
#include <memory>

class QWindow;

namespace fairground {

class StageController;
class Language;

struct LoadedStage {
    std::unique_ptr<QObject> lobby;  ///< The phones' service, which only the stage can open.
    std::unique_ptr<QObject> engine; ///< Owns the window.
    QWindow* window = nullptr;       ///< Not shown yet. Null if the QML cannot be loaded.
};

/// Both are called on the thread of the services.
struct StageEvents {
    std::function<void()> firstFrame;
    std::function<void()> graphicsFailed;
};

/// Starts the QML engine, which finds each service among the children of `services`.
[[nodiscard]] LoadedStage loadStage(QObject& services, StageController& stageController,
                                    const Language& language, const StageEvents& events);

} // namespace fairground
