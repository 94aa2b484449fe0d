#include "application.h"

#include "art/backdrops.h"
#include "art/pack_pictures.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QScreen>
#include <QStandardPaths>

Q_IMPORT_QML_PLUGIN(FairgroundPlugin)

namespace fairground {
namespace {

void addFonts()
{
    static bool added = false;
    if (std::exchange(added, true))
        return;
    for (const QFileInfo& font : QDir(":/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

/// The stage's own size, or as much of it as the desktop has room for beside the window's frame.
QSize openingSize()
{
    const QSize stage(1280, 720);
    return stage.scaled(stage.boundedTo(QGuiApplication::primaryScreen()->availableSize() * 0.94),
                        Qt::KeepAspectRatio);
}

} // namespace

Profile Profile::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

Application::Application(const Profile& profile)
    : m_settings(profile.settingsFolder, this), m_records(profile.dataFolder, this),
      m_language(m_settings, this), m_library(profile.dataFolder + "/packs", m_settings, m_language, this),
      m_fair(m_settings, m_records, m_language, this), m_sounds(m_settings, this), m_browser(this),
      m_inputGate(this), m_graphics(profile.settingsFolder)
{
    connect(&m_fair, &Fair::browseRequested, this, &Application::browse);
}

Application::~Application() = default;

QQuickWindow* Application::showStage(const Launch& launch)
{
    applyToThisRun(launch);
    m_graphics.choose(m_settings);
    if (!loadStage())
        return nullptr;

    m_window->installEventFilter(&m_inputGate);
    connect(m_window, &QQuickWindow::sceneGraphError, this, &Application::graphicsFailed);
    connect(
        m_window, &QQuickWindow::frameSwapped, this, [this] { m_graphics.noteFirstFrame(); },
        Qt::SingleShotConnection);
    m_window->setIcon(QIcon(":/images/icon.svg"));
    m_window->setVisibility(m_settings.fullScreen() ? QWindow::FullScreen : QWindow::Windowed);
    m_window->requestActivate(); // A bare X server, as on a kiosk, gives no window the keyboard by itself.

    // A game that was asked for does not start on some other pack.
    const bool packIsThere = launch.file.isEmpty() ? !m_fair.reportLostPack() : m_fair.open(launch.file);
    if (packIsThere && !launch.game.isEmpty())
        m_fair.start(launch.game);
    return m_window;
}

void Application::applyToThisRun(const Launch& launch)
{
    if (!launch.language.isEmpty())
        m_settings.holdForThisRun("language", launch.language);
    if (launch.fullScreen)
        m_settings.holdForThisRun("fullScreen", true);
    if (launch.software)
        m_settings.holdForThisRun("softwareGraphics", true);
    if (launch.seed)
        m_fair.setSeed(*launch.seed);
}

bool Application::loadStage()
{
    addFonts();
    m_engine = std::make_unique<QQmlApplicationEngine>(this);
    m_engine->addImportPath("qrc:/qt/qml");
    m_engine->addImageProvider("backdrop", new Backdrops);
    auto* pictures = new PackPictures;
    m_engine->addImageProvider("pack", pictures);
    pictures->show(m_fair.current().pack);
    connect(&m_fair, &Fair::packChanged, m_engine.get(),
            [this, pictures] { pictures->show(m_fair.current().pack); });
    connect(&m_language, &Language::changed, m_engine.get(), &QQmlEngine::retranslate);

    // Given before the QML loads, since every change of size draws all the art again.
    const QSize size = openingSize();
    m_engine->setInitialProperties({{"width", size.width()}, {"height", size.height()}});
    m_engine->load(QUrl("qrc:/qt/qml/Fairground/Main.qml"));
    m_window = qobject_cast<QQuickWindow*>(m_engine->rootObjects().value(0));
    return m_window != nullptr;
}

void Application::browse()
{
    const QFileInfo current(m_fair.current().path);
    const QString folder = current.isNativePath()
                               ? current.path()
                               : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(nullptr, tr("Open a pack"), folder);
    dialog->setNameFilters({tr("Fairground packs") + " (*.fairpack)", tr("All files") + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    // The stage is no widget, so the dialog has to be told what to stay in front of.
    dialog->winId();
    dialog->windowHandle()->setTransientParent(m_window);
    connect(dialog, &QFileDialog::fileSelected, &m_fair, &Fair::open);
    dialog->show();
}

} // namespace fairground
