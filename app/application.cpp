#include "application.h"

#include "core/pack_file.h"
#include "editor/document/pack_source.h"
#include "editor/exchange/import_dialog.h"
#include "fonts/typefaces.h"
#include "stage_menus.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileOpenEvent>
#include <QOperatingSystemVersion>
#include <QStandardPaths>
#include <QWindow>

namespace fairground {
namespace {

QStringList packFolders(const Profile& profile)
{
    QStringList folders;
    for (const QString& folder : QStringList(profile.dataFolder) + profile.sharedFolders)
        folders.append(folder + "/packs");
    return folders;
}

} // namespace

Application::Application(const Profile& profile)
    : m_settings(profile.settingsFolder, this), m_records(profile.dataFolder, this),
      m_language(m_settings, this), m_library(packFolders(profile), m_settings, m_language, this),
      m_dataFolder(profile.dataFolder), m_sounds(m_settings, this), m_browser(this), m_inputGate(this),
      m_importer(this), m_graphics(profile.settingsFolder), m_appearance(m_settings, this),
      m_workshop(profile.dataFolder + "/recovery", m_settings, this)
{
    if (profile.portable)
        m_settings.followMoveTo(profile.dataFolder);
    qApp->installEventFilter(this);
    coverMissingScripts();
    connectEditor();
    connectImporter();
}

Application::~Application() = default;

Fair& Application::fair()
{
    if (m_fair)
        return *m_fair;
    Fair* made = &m_fair.emplace(m_settings, m_records, m_language, this);
    connect(made, &Fair::browseRequested, this, &Application::browse);
    connect(made, &Fair::importRequested, &m_importer, &Importer::openUrl);
    connect(made, &Fair::packRefused, this, &Application::packRefused);
    // Queued, so that no dialog of the editor's runs inside a handler of the stage's.
    connect(made, &Fair::editRequested, this, &Application::edit, Qt::QueuedConnection);
    connect(made, &Fair::newPackRequested, &m_workshop, &Workshop::startNew, Qt::QueuedConnection);
    connect(
        made, &Fair::recoveryRequested, this, [this] { m_workshop.offerRecovery(true); },
        Qt::QueuedConnection);
    const auto noteUnsavedWork = [this, made] { made->setUnsavedWork(!m_workshop.leftBehind().isEmpty()); };
    connect(&m_workshop, &Workshop::recoveryChanged, made, noteUnsavedWork);
    noteUnsavedWork();
    return *made;
}

bool Application::launch(const Launch& launch)
{
    if (!launch.edit)
        return showStage(launch) != nullptr || m_stageIsBroken;
    applyToThisRun(launch);
    // From the event loop, since it may have to ask something.
    QMetaObject::invokeMethod(
        this, [this, launch] { edit(launch.file); }, Qt::QueuedConnection);
    return true;
}

QWindow* Application::showStage(const Launch& launch)
{
    applyToThisRun(launch);
    m_stageIsLent = false;
    if (!raiseStage())
        return nullptr;
    const auto begin = [this, launch] {
        // A game that was asked for does not start on some other pack.
        const bool packIsThere = launch.file.isEmpty() ? !fair().reportLostPack() : fair().open(launch.file);
        if (packIsThere && !launch.game.isEmpty())
            fair().start(launch.game);
        else if (m_importer.busy())
            m_gameAfterImport = launch.game;
    };
    if (launch.file.isEmpty() && launch.game.isEmpty())
        begin();
    else
        fair().whenFree(begin);
    return stage();
}

bool Application::raiseStage()
{
    if (m_stageIsBroken) {
        noteGraphicsFailure();
        return false;
    }
    if (!stage() && !prepareStage())
        return false;
    if (!stage()->isVisible() || stage()->visibility() == QWindow::Minimized)
        stage()->setVisibility(m_settings.fullScreen() ? QWindow::FullScreen : QWindow::Windowed);
    else
        stage()->raise();
    stage()->requestActivate(); // A bare X server, as on a kiosk, gives no window the keyboard by itself.
    return true;
}

void Application::noteGraphicsFailure()
{
    if (m_workshop.windows().isEmpty()) {
        emit graphicsFailed();
        return;
    }
    // Starting again by ourselves would take the editor's windows away.
    m_stageIsBroken = true;
    m_graphics.noteFirstFrame();
    m_settings.setSoftwareGraphics(true);
    stage()->hide();
    m_workshop.warn(
        tr("The stage cannot use this computer's graphics card. Save your work and start Fairground "
           "again: it will then draw without the card."));
}

void Application::connectEditor()
{
    connect(&m_language, &Language::changed, &m_workshop, &Workshop::rebuildWindows, Qt::QueuedConnection);
    connect(&m_appearance, &Appearance::changed, &m_workshop, &Workshop::rebuildWindows,
            Qt::QueuedConnection);
    connect(&m_workshop, &Workshop::stageRequested, this, [this] { showStage(); });
    connect(&m_workshop, &Workshop::playRequested, this, [this](const Pack& pack, const QString& game) {
        lendStage([this, pack, game] { fair().rehearse(validated({}, pack), game); });
    });
    connect(&m_workshop, &Workshop::previewRequested, this,
            [this](const Pack& pack) { lendStage([this, pack] { fair().preview(validated({}, pack)); }); });
    connect(&m_workshop, &Workshop::rehearsalEnded, this, [this] { fair().endRehearsal(); });
    connect(&m_workshop, &Workshop::saved, this, [this](const QString& path, const Pack& pack) {
        if (!m_fair) {
            m_settings.notePack(path);
            return;
        }
        m_fair->adopt(validated(path, pack));
    });
    connect(&m_workshop, &Workshop::quitRequested, this, [this] {
        if (stage() && stage()->isVisible() && raiseStage())
            stage()->close();
    });
}

void Application::connectImporter()
{
    connect(&m_importer, &Importer::started, this, [this] { m_gameAfterImport.clear(); });
    connect(&m_importer, &Importer::acceptRequested, this, &Application::adoptImport, Qt::QueuedConnection);
    connect(&m_importer, &Importer::adjustRequested, this, [this] {
        auto* dialog = new ImportDialog(m_importer, ImportDialog::Setting::Stage, nullptr);
        connect(dialog, &QDialog::accepted, this, &Application::adoptImport);
        connect(&m_importer, &Importer::started, dialog, &QDialog::reject);
        showOverStage(dialog);
    });
    // A launch that names its game goes straight there, unless the preview has something to tell.
    connect(&m_importer, &Importer::changed, this, [this] {
        const Import& result = m_importer.result();
        if (!m_importer.busy() && !result.refusal.isEmpty())
            emit packRefused(m_importer.name(), result.refusal);
        if (!m_gameAfterImport.isEmpty() && m_importer.ready() && result.skipped.isEmpty() &&
            result.warnings.isEmpty() && !QApplication::activeModalWidget())
            emit m_importer.acceptRequested();
    });
}

void Application::adoptImport()
{
    if (!m_importer.ready())
        return;
    Pack pack = m_importer.result().pack;
    if (m_importer.result().format != packFormat)
        pack.currency = newPack().currency;
    if (isBlank(pack.title.own))
        pack.title.own = m_importer.name();
    const QString game = std::exchange(m_gameAfterImport, {});
    m_importer.cancel();
    const auto kept = m_library.keep(pack);
    const auto* path = std::get_if<QString>(&kept);
    fair().leave();
    fair().adopt(validated(path ? *path : QString(), pack));
    fair().start(game);
    if (!path)
        emit fair().importNotKept(std::get<FileFault>(kept).message);
}

void Application::lendStage(const std::function<void()>& show)
{
    m_stageIsLent = m_stageIsLent || !stage() || !stage()->isVisible();
    if (raiseStage())
        fair().whenFree(show);
}

void Application::edit(const QString& path)
{
    if (Lesson* lesson = m_fair ? m_fair->lesson() : nullptr)
        lesson->setPaused(true);
    const bool givesBack = std::exchange(m_stageIsLent, false) && path.isEmpty();
    if (path.isEmpty())
        m_workshop.comeForward();
    else
        m_workshop.open(path);
    if (givesBack && stage() && !fair().busy())
        stage()->close();
    m_workshop.offerRecovery(false);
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
        fair().setSeed(*launch.seed);
}

bool Application::prepareStage()
{
    m_graphics.choose(m_settings);
    Classroom& classroom = m_classroom.emplace(m_dataFolder, fair(), m_records, m_settings, m_library, this);
    m_stage = loadStage(*this, fair(), m_language,
                        {[this] { m_graphics.noteFirstFrame(); }, [this] { noteGraphicsFailure(); }});
    if (!stage())
        return false;
    m_stageClassroom.emplace(*this, classroom);
    stage()->installEventFilter(&m_inputGate);
    stage()->setIcon(QIcon(":/images/icon.svg"));
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS)
        m_stageMenus = std::make_unique<StageMenus>(*this);
    return true;
}

bool Application::eventFilter(QObject* watched, QEvent* event)
{
    // This is how macOS passes on a double click, at the start too.
    if (event->type() != QEvent::FileOpen)
        return QObject::eventFilter(watched, event);
    if (const QString file = static_cast<QFileOpenEvent*>(event)->file(); !file.isEmpty())
        launch({file});
    return true;
}

void Application::browse()
{
    const QFileInfo current(fair().current().path);
    const QString folder = current.isNativePath()
                               ? current.path()
                               : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    //: The title of a file dialog. "Open" is a verb
    auto* dialog = new QFileDialog(nullptr, tr("Open questions"), folder);
    dialog->setNameFilters(questionFileFilters());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, &fair(), &Fair::open);
    showOverStage(dialog);
}

void Application::showOverStage(QDialog* dialog)
{
    connect(&m_importer, &QObject::destroyed, dialog, [dialog] { delete dialog; });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    // The stage is no widget, so the dialog has to be told what to stay in front of.
    dialog->winId();
    dialog->windowHandle()->setTransientParent(stage());
    dialog->show();
}

} // namespace fairground
