#include "editor/exchange/import_dialog.h"

#include "core/direction.h"
#include "editor/exchange/preview_tables.h"
#include "editor/exchange/sheet_panel.h"
#include "editor/icons.h"
#include "editor/widgets/widget_helpers.h"
#include "formats/readers.h"
#include "formats/text/decoding.h"
#include "net/importer.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

namespace fairground {
namespace {

QCheckBox* checkBox(const char* name, const QString& text = {})
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    return box;
}

QTableView* tableOf(QAbstractItemModel* model, const char* name)
{
    auto* view = new QTableView;
    view->setObjectName(name);
    view->setModel(model);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setAlternatingRowColors(true);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setFrameShape(QFrame::NoFrame);
    view->verticalHeader()->setDefaultSectionSize(ems(*view, 1.6));
    view->horizontalHeader()->setHighlightSections(false);
    return view;
}

QString countsOf(const Importer& importer)
{
    const Import& result = importer.result();
    QStringList counts{ImportDialog::tr("Ready to play: %L1").arg(importer.playable())};
    if (const qsizetype waiting = result.pack.questions.size() - importer.playable(); waiting > 0)
        counts.append(ImportDialog::tr("Out of play until mended: %L1").arg(waiting));
    if (!result.skipped.isEmpty())
        //: How many questions could not be read
        counts.append(ImportDialog::tr("Skipped: %L1").arg(result.skipped.size()));
    return result.refusal.isEmpty() ? counts.join("   ·   ") : QString();
}

} // namespace

ImportDialog::ImportDialog(Importer& importer, Context setting, QWidget* parent)
    : QDialog(parent), m_importer(importer), m_setting(setting), m_title(heading({})),
      m_counts(plainLabel({}, "importCounts")), m_format(new QComboBox), m_encoding(new QComboBox),
      m_promptText(plainLabel({}, "importDoubt")), m_answers(new QHBoxLayout),
      m_sheet(new SheetPanel(importer)), m_lists(new QTabWidget), m_preview(new PreviewTable(importer, this)),
      m_reveal(checkBox("reveal", tr("&Show the right answers"))), m_unkeyed(checkBox("takeUnkeyed")),
      m_withoutPictures(
          checkBox("withoutPictures", tr("Let questions play without their missing &pictures"))),
      m_keepTags(checkBox("keepTags", tr("Keep HTML &tags as text"))), m_progress(new QProgressBar)
{
    setObjectName("importDialog");
    //: A window's title
    setWindowTitle(tr("Import questions"));
    auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
    QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
    cancel->setObjectName("cancelImport");
    cancel->setAutoDefault(false); // Enter must not cancel while it has the focus.
    m_accept = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("acceptImport");
    //: Read out for the progress bar
    m_progress->setAccessibleName(tr("Reading"));
    auto* bottom = new QHBoxLayout;
    bottom->addLayout(makeOptions());
    bottom->addWidget(m_progress, 1, Qt::AlignBottom);
    bottom->addStretch();
    bottom->addWidget(buttons, 0, Qt::AlignBottom);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(ems(*this, 0.7));
    splitter->addWidget(m_sheet);
    splitter->addWidget(makeLists());
    splitter->setSizes({ems(*this, 13), ems(*this, 20)});
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(ems(*this, 0.6));
    layout->addLayout(makeTop());
    layout->addWidget(makePrompt());
    layout->addWidget(splitter, 1);
    layout->addLayout(bottom);
    resize(QSize(ems(*this, 76), ems(*this, 46)).boundedTo(screen()->availableSize() * 0.9));

    connect(&importer, &Importer::changed, this, &ImportDialog::refresh);
    connect(&importer, &Importer::progressed, this, [this] {
        m_progress->setMaximum(m_importer.percent() < 0 ? 0 : 100);
        m_progress->setValue(m_importer.percent());
    });
    m_progress->setMaximum(0);
    m_accept->setDefault(true);
    refresh();
}

QLayout* ImportDialog::makeTop()
{
    m_format->setObjectName("format");
    m_format->addItem({}, QString());
    for (const QString& format : importFormats())
        m_format->addItem(formatTitle(format), format);
    m_format->setMaxVisibleItems(m_format->count());
    m_encoding->setObjectName("encoding");
    m_encoding->addItem({}, QString());
    for (const auto& [name, scripts] : commonEncodings())
        m_encoding->addItem(name + "  –  " + scripts, name);
    auto* names = new QVBoxLayout;
    names->setSpacing(ems(*this, 0.2));
    names->addWidget(m_title);
    names->addWidget(m_counts);
    auto* top = new QHBoxLayout;
    top->addLayout(names, 1);
    //: The label of a list of formats
    for (const auto& [text, list] :
         {std::pair{tr("&Read as"), m_format},
          {/*: The label of a list of character encodings */ tr("&Encoding"), m_encoding}}) {
        auto* label = new QLabel(text);
        label->setBuddy(list);
        label->setObjectName(list->objectName() + "Label");
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMinimumContentsLength(list == m_format ? 24 : 20);
        list->view()->setMinimumWidth(ems(*this, list == m_encoding ? 25 : 0));
        top->addWidget(label);
        top->addWidget(list);
        connect(list, &QComboBox::activated, this, &ImportDialog::reread);
    }
    return top;
}

QWidget* ImportDialog::makePrompt()
{
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setAutoFillBackground(true);
    QPalette tinted = frame->palette();
    const QColor base = tinted.color(QPalette::Window);
    tinted.setColor(QPalette::Window,
                    base.lightness() > 128 ? QColor(0xFF, 0xF1, 0xC2) : QColor(0x4A, 0x3E, 0x14));
    frame->setPalette(tinted);
    auto* mark = new QLabel;
    mark->setPixmap(icon("warning").pixmap(ems(*this, 1.5)));
    auto* layout = new QHBoxLayout(frame);
    layout->addWidget(mark);
    layout->addWidget(m_promptText, 1);
    layout->addLayout(m_answers);
    return m_prompt = frame;
}

QWidget* ImportDialog::makeLists()
{
    m_lists->setObjectName("importLists");
    m_questions = tableOf(m_preview, "importQuestions");
    //: A tab of the import's preview
    m_questions->setAccessibleName(tr("Questions"));
    m_lists->addTab(m_questions, icon("questions"), {});
    for (const RemarkTable::Kind kind : {RemarkTable::Kind::Skipped, RemarkTable::Kind::Warnings}) {
        const bool skipped = kind == RemarkTable::Kind::Skipped;
        QTableView* view =
            tableOf(new RemarkTable(m_importer, kind, this), skipped ? "importSkipped" : "importWarnings");
        //: A tab of the import's preview
        view->setAccessibleName(skipped ? tr("Skipped")
                                        : /*: A tab of the import's preview */ tr("Warnings"));
        view->verticalHeader()->hide();
        view->horizontalHeader()->setStretchLastSection(true);
        view->setColumnWidth(0, ems(*this, 8));
        view->setColumnWidth(1, ems(*this, 20));
        m_lists->addTab(view, icon(skipped ? "error" : "warning"), {});
    }
    return m_lists;
}

QLayout* ImportDialog::makeOptions()
{
    auto* options = new QVBoxLayout;
    options->setSpacing(0);
    for (QCheckBox* box : {m_reveal, m_unkeyed, m_withoutPictures, m_keepTags})
        options->addWidget(box);
    const auto reveal = [this](bool revealed) {
        m_preview->setRevealed(revealed);
        m_sheet->setRevealed(revealed);
        refresh();
    };
    m_preview->setRevealed(m_setting == Context::Editor);
    m_sheet->setRevealed(m_setting == Context::Editor);
    connect(m_reveal, &QCheckBox::toggled, this, reveal);
    connect(m_unkeyed, &QCheckBox::clicked, this, &ImportDialog::refresh);
    connect(m_withoutPictures, &QCheckBox::clicked, this, &ImportDialog::reread);
    connect(m_keepTags, &QCheckBox::clicked, this, &ImportDialog::reread);
    return options;
}

void ImportDialog::reread()
{
    ImportChoices choices = m_importer.choices();
    choices.format = m_format->currentData().toString();
    choices.encoding = m_encoding->currentData().toString();
    choices.playWithoutPictures = m_withoutPictures->isChecked();
    choices.keepTags = m_keepTags->isChecked();
    m_importer.setChoices(choices);
}

bool ImportDialog::takesUnkeyed() const
{
    return m_setting == Context::Editor &&
           (m_unkeyed->isChecked() || m_importer.result().pack.questions.isEmpty());
}

Pack ImportDialog::pack() const
{
    Pack pack = m_importer.result().pack;
    if (takesUnkeyed())
        pack.questions += m_importer.result().questionsWithoutKey;
    return pack;
}

void ImportDialog::refresh()
{
    const Import& result = m_importer.result();
    const bool busy = m_importer.busy();
    const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
    m_title->setText(inOwnDirection(m_importer.name()));
    //: While the file is being read
    m_counts->setText(busy ? tr("Reading…") : countsOf(m_importer));
    m_progress->setVisible(busy);
    const int taken = count(result.pack.questions) + (takesUnkeyed() ? count(result.questionsWithoutKey) : 0);
    //: A button
    m_accept->setText(tr("&Import %Ln Question(s)", nullptr, taken));
    m_accept->setEnabled(!busy && taken > 0 && result.doubts.isEmpty());
    if (m_accept->isEnabled() && !std::exchange(m_wasReady, true))
        m_accept->setFocus();

    m_questions->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_questions->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_questions->setColumnWidth(0, width() * 2 / 5);
    //: A tab of the import's preview
    m_lists->setTabText(0, tr("Questions (%L1)").arg(result.pack.questions.size()));
    //: A tab of the import's preview
    m_lists->setTabText(1, tr("Skipped (%L1)").arg(result.skipped.size()));
    //: A tab of the import's preview
    m_lists->setTabText(2, tr("Warnings (%L1)").arg(result.warnings.size()));
    m_lists->setTabVisible(1, !result.skipped.isEmpty());
    m_lists->setTabVisible(2, !result.warnings.isEmpty());
    if (!busy && (result.pack.questions.isEmpty() || result.skipped.isEmpty()))
        m_lists->setCurrentIndex(result.skipped.isEmpty() ? 0 : 1);
    m_sheet->setVisible(!result.sheets.isEmpty());
    refreshPrompt();
    refreshOptions();
}

void ImportDialog::refreshPrompt()
{
    const Import& result = m_importer.result();
    const Doubt doubt = result.doubts.value(0);
    m_promptText->setText(result.refusal.isEmpty() ? doubt.question : result.refusal);
    m_prompt->setVisible(!m_promptText->text().isEmpty());
    while (const QLayoutItem* item = m_answers->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    const auto offer = [&](const QString& name, const QString& text,
                           const std::function<void(SheetChoices&)>& edit) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        m_answers->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, doubt, edit] { m_importer.correctSheet(doubt.sheet, edit); });
    };
    for (const KeyKind kind : doubt.answers)
        offer(keyKindNames.at(static_cast<size_t>(kind)), describe(kind),
              [kind](SheetChoices& choices) { choices.key = kind; });
    if (doubt.hasDefault && m_setting == Context::Editor)
        offer("tickLater", tr("No, I will tick the right ones"),
              [](SheetChoices& choices) { choices.key = KeyKind::Mark; });
    if (const QList<Role> roles = result.sheets.value(doubt.sheet).roles;
        !doubt.question.isEmpty() && doubt.answers.isEmpty() && roles.contains(Role::Option)) {
        offer("asShown", tr("The columns below are right"), [roles](SheetChoices& choices) {
            choices.roles = roles;
            choices.used = true;
        });
    }
}

void ImportDialog::refreshOptions()
{
    const Import& result = m_importer.result();
    const ImportChoices& choices = m_importer.choices();
    const auto show = [this](QComboBox* list, const QString& chosen, const QString& found, bool visible) {
        //: %1 is the format or the encoding that was worked out
        list->setItemText(
            0, chosen.isEmpty() && !found.isEmpty() ? tr("%1 (detected)").arg(found) :
                                                    //: The first choice of a list: work it out automatically
                   tr("Detect"));
        list->setCurrentIndex(qMax(0, list->findData(chosen)));
        list->setVisible(visible);
        findChild<QLabel*>(list->objectName() + "Label")->setVisible(visible);
    };
    show(m_format, choices.format, result.format.isEmpty() ? QString() : formatTitle(result.format),
         m_importer.hasSource());
    show(m_encoding, choices.encoding, result.encoding, !result.encoding.isEmpty());
    m_reveal->setVisible(m_setting == Context::Stage);
    m_unkeyed->setVisible(m_setting == Context::Editor && !result.questionsWithoutKey.isEmpty() &&
                          !result.pack.questions.isEmpty());
    m_unkeyed->setText(tr("Also take the %Ln skipped question(s) whose right option I can tick &myself",
                          nullptr, static_cast<int>(result.questionsWithoutKey.size())));
    m_withoutPictures->setVisible(result.missingPictures > 0);
    m_withoutPictures->setChecked(choices.playWithoutPictures);
    m_keepTags->setVisible(result.convertedTags || choices.keepTags);
    m_keepTags->setChecked(choices.keepTags);
}

} // namespace fairground
