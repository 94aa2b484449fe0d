// What stands in for Qt Quick and Qt Multimedia where only Qt Base can be built: a blank window, titled after
// the pack that is open, and silence.

#include "shell/fair.h"
#include "shell/graphics.h"
#include "shell/sounds.h"
#include "stage_loader.h"

#include <QRasterWindow>

namespace fairground {

LoadedStage loadStage(QObject& /*services*/, Fair& fair, const Language& /*language*/,
                      const StageEvents& /*events*/)
{
    auto owner = std::make_unique<QRasterWindow>();
    QWindow* window = owner.get();
    const auto showTitle = [window, &fair] { window->setTitle(fair.current().pack.title.own); };
    QObject::connect(&fair, &Fair::packChanged, window, showTitle);
    showTitle();
    window->resize(640, 360);
    return {nullptr, std::move(owner), window};
}

Graphics::Graphics(const QString& folder) : m_folder(folder), m_trial(folder) {}

void Graphics::choose(Settings& /*settings*/) {}

bool Graphics::inSoftware()
{
    return true;
}

Sounds::Sounds(const Settings& settings, QObject* parent) : QObject(parent), m_settings(settings) {}

void Sounds::play(const QString& /*name*/) {}

void Sounds::hush() {}

void Sounds::prepare() {}

} // namespace fairground
