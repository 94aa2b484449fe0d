#include "editor/widgets/editor_window.h"

#include "editor/document/clipboard.h"
#include "editor/document/question_edits.h"
#include "editor/document/texts.h"
#include "editor/editor_windows.h"
#include "editor/exchange/import_export.h"
#include "editor/games/darts/rings_page.h"
#include "editor/games/doors/doors_page.h"
#include "editor/games/millionaire/ladder_page.h"
#include "editor/icons.h"
#include "editor/questions/question_actions.h"
#include "editor/questions/question_form.h"
#include "editor/questions/question_grid.h"
#include "editor/questions/questions_page.h"
#include "editor/questions/welcome.h"
#include "editor/widgets/file_actions.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/notice_bar.h"
#include "editor/widgets/pack_page.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/problems_dock.h"
#include "formats/readers.h"
#include "net/importer.h"
#include "pack/pack_file.h"
#include "platform/desktop/settings.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace fairground {

EditorWindow::EditorWindow(std::shared_ptr<OpenDocument> work, Settings& settings, EditorWindows& editors)
    : m_work(std::move(work)), m_settings(settings), m_editors(editors),
      m_fileActions(new FileActions(
          *m_work, settings,
          [this](const QString& path) {
              const EditorWindow* other = m_editors.windowOf(path);
              return other && other != this;
          },
          this)),
      m_importExport(new ImportExport(*this, editors)), m_notices(new NoticeBar), m_pages(new QTabWidget),
      m_questions(new QuestionsPage(*m_work)), m_problems(new ProblemsDock(m_work->validator))
{
    setWindowIcon(QIcon(":/images/icon.svg"));
    mendPalette();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addPages();
    addDockWidget(Qt::BottomDockWidgetArea, m_problems);
    new Menus(*this, settings, editors);
    ignoreStrayWheel(*m_pages);
    restoreLayout();

    Document& document = m_work->document;
    connect(&document.history(), &QUndoStack::cleanChanged, this, &EditorWindow::retitle);
    connect(&document, &Document::headChanged, this, &EditorWindow::retitle);
    connect(&document, &Document::refused, m_notices, &NoticeBar::refuse);
    connect(&document, &Document::changed, m_notices, &NoticeBar::dropPassing);
    connect(&document, &Document::revisited, this, [this](const Place& place) {
        const bool onQuestions = m_pages->currentWidget() == m_questions;
        if (EditorPage* page = turnTo(place); page == m_questions)
            m_questions->revisit(place, onQuestions);
        else if (page)
            page->reveal(place);
    });
    connect(qApp, &QApplication::focusChanged, &document, &Document::endRun, Qt::UniqueConnection);
    connect(&m_work->recovery, &Recovery::failed, this, [this](const QString& reason) {
        m_notices->warn(tr("No recovery copy can be kept, so save often. %1").arg(reason));
    });
    connect(m_fileActions, &FileActions::saved, this, [this] {
        retitle();
        m_notices->dropInformation();
        emit m_editors.saved(m_work->source.path, m_work->document.draft().toPack());
    });
    connect(&m_questions->commands(), &QuestionActions::done, m_notices, &NoticeBar::remark);
    connect(m_problems, &ProblemsDock::chosen, this, &EditorWindow::reveal);
    connect(&m_questions->welcome(), &Welcome::browseRequested, findChild<QAction*>("open"),
            &QAction::trigger);
    connect(&m_questions->welcome(), &Welcome::starterRequested, this,
            [this] { m_editors.open(starterPackPath, this); });
    retitle();
    m_questions->form().focusOn({});
}

/// The widgets refer to the work, which would otherwise go first.
EditorWindow::~EditorWindow()
{
    for (const QObject* sender :
         std::initializer_list<QObject*>{&m_work->document, &m_work->document.history()})
        sender->disconnect(this);
    hide();
    delete findChild<Menus*>();
    delete m_problems;
    delete centralWidget();
}

void EditorWindow::addPages()
{
    m_pages->setObjectName("pages");
    m_pages->setDocumentMode(true);
    //: A page of the editor
    m_pages->addTab(m_questions, icon("questions"), tr("Questions"));
    //: A page of the editor: Millionaire's prizes
    m_pages->addTab(new LadderPage(*m_work), icon("ladder"), tr("Ladder"));
    //: A page of the editor
    m_pages->addTab(new DoorsPage(*m_work), icon("doors"), tr("Doors"));
    //: A page of the editor: those of the dartboard
    m_pages->addTab(new RingsPage(*m_work), icon("rings"), tr("Rings"));
    //: A page of the editor: the title, author and so on
    m_pages->addTab(new PackPage(*m_work), icon("pack"), tr("Pack"));
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(ems(*this, 0.25));
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_notices); // Below, so that it moves nothing from under the pointer.
    setCentralWidget(centre);
}

void EditorWindow::restoreLayout()
{
    const QJsonObject layout = m_settings.editorLayout();
    const auto stored = [&](const char* key) {
        return QByteArray::fromBase64(layout[key].toString().toLatin1());
    };
    if (!restoreGeometry(stored("window")))
        resize(QSize(ems(*this, 96), ems(*this, 54)).boundedTo(screen()->availableSize() * 0.94));
    if (!restoreState(stored("panels")))
        resizeDocks({m_problems}, {ems(*this, 6)}, Qt::Vertical);
    m_questions->splitter().restoreState(stored("splitter"));
}

void EditorWindow::rememberLayout()
{
    const auto text = [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); };
    QJsonObject layout = m_settings.editorLayout();
    layout["window"] = text(saveGeometry());
    layout["panels"] = text(saveState());
    // While translating, the form is wider than the user left it.
    if (m_work->document.translation().isEmpty())
        layout["splitter"] = text(m_questions->splitter().saveState());
    m_settings.setEditorLayout(layout);
}

void EditorWindow::retitle()
{
    // Qt puts the mark of unsaved changes in place of “[*]”, and reads a doubled one as text.
    setWindowTitle(tr("%1[*] – Fairground editor").arg(m_fileActions->name().replace("[*]", "[*][*]")));
    setWindowFilePath(m_work->source.ownPath());
    setWindowModified(m_work->document.modified());
}

EditorPage* EditorWindow::turnTo(const Place& place)
{
    for (int index = 0; index < m_pages->count(); ++index) {
        if (auto* page = static_cast<EditorPage*>(m_pages->widget(index)); page->holds(place)) {
            m_pages->setCurrentIndex(index);
            return page;
        }
    }
    return nullptr;
}

bool EditorWindow::isUntouched() const
{
    return m_work->source.path.isEmpty() && m_work->document.history().count() == 0 &&
           !m_work->document.modified();
}

void EditorWindow::reveal(const Place& place)
{
    if (EditorPage* page = turnTo(place))
        page->reveal(place);
}

void EditorWindow::finishTyping()
{
    QGuiApplication::inputMethod()->commit();
    for (Grid* grid : findChildren<Grid*>())
        grid->finishTyping();
    QCoreApplication::sendPostedEvents(&m_work->document, QEvent::MetaCall);
}

void EditorWindow::play()
{
    finishTyping();
    Pack pack = m_work->document.draft().toPack();
    if (isBlank(pack.title.own))
        pack.title.own = m_fileActions->name();
    m_editors.play(*this, pack, static_cast<EditorPage*>(m_pages->currentWidget())->game());
}

void EditorWindow::previewQuestion()
{
    const Document& document = m_work->document;
    const int row = m_questions->form().row();
    if (row >= document.count()) {
        m_notices->refuse(tr("Write the question first."));
        return;
    }
    Pack pack = extractQuestions(document, {row});
    // It shows in the language that is being written, whichever the stage speaks.
    const auto settle = [&](Text& text) { text = {text.in(document.translation())}; };
    forEachText(pack.questions.first(), settle);
    forEachHeadText(pack, settle);
    pack.language = document.translation().isEmpty() ? document.head().language : document.translation();
    pack.currency = document.head().currency;
    pack.games = document.head().games;
    pack.shuffling().options = false;
    for (const GameKind& game : gameKinds()) {
        if (!errorsAmong(pack.games.check(game)).isEmpty())
            pack.games.useClassic(game);
    }
    if (const Problems errors = errorsAmong(validate(pack).problems); !errors.isEmpty())
        m_notices->refuse(tr("This question cannot be shown yet. %1").arg(errors.first().message));
    else
        emit m_editors.previewRequested(pack);
}

/// Some dark themes leave placeholders black, and light ones make them too faint to read.
void EditorWindow::mendPalette()
{
    if (palette().color(QPalette::PlaceholderText) == quietColour(*this))
        return;
    QPalette own;
    own.setColor(QPalette::PlaceholderText, quietColour(*this));
    setPalette(own);
}

void EditorWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        mendPalette();
    QMainWindow::changeEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    finishTyping();
    event->setAccepted(m_fileActions->settle());
    if (!event->isAccepted())
        return;
    m_work->recovery.discard();
    rememberLayout();
    emit closed();
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData* dragged = event->mimeData();
    acceptCopy(*event,
               !event->source() && !holdsPicture(dragged) && (dragged->hasUrls() || dragged->hasText()));
}

void EditorWindow::dropEvent(QDropEvent* event)
{
    acceptCopy(*event, true);
    const QMimeData* dropped = event->mimeData();
    const QString text = dropped->hasUrls() ? dropped->urls().value(0).toString() : dropped->text();
    // Later, so that a dialog does not hold up the program that it was dragged from.
    QMetaObject::invokeMethod(
        this,
        [this, text, files = questionFilesIn(dropped)] {
            for (const QString& file : files)
                takeFile(file);
            if (files.isEmpty())
                m_importExport->runImport([&](Importer& importer) { importer.openText(text); });
        },
        Qt::QueuedConnection);
}

void EditorWindow::takeFile(const QString& path)
{
    // Opening a pack may have replaced this window.
    if (isPackFile(path) || !isVisible())
        m_editors.open(path, isVisible() ? this : nullptr);
    else
        m_importExport->runImport([&](Importer& importer) { importer.openFile(path); });
}

} // namespace fairground
