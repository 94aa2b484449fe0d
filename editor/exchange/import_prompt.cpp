#include "editor/exchange/import_prompt.h"

#include "editor/icons.h"
#include "editor/widgets/widget_helpers.h"
#include "formats/readers.h"
#include "net/importer.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace fairground {

ImportPrompt::ImportPrompt(Importer& importer)
    : m_importer(importer), m_text(plainLabel({}, "importPrompt")), m_answers(new QHBoxLayout),
      m_encodings(new QTreeWidget)
{
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    QPalette tinted = palette();
    const QColor base = tinted.color(QPalette::Window);
    tinted.setColor(QPalette::Window,
                    base.lightness() > 128 ? QColor(0xFF, 0xF1, 0xC2) : QColor(0x4A, 0x3E, 0x14));
    setPalette(tinted);
    m_encodings->setObjectName("encodings");
    m_encodings->setAccessibleName(tr("A line of the file in each encoding"));
    m_encodings->setColumnCount(3);
    m_encodings->setHeaderHidden(true);
    m_encodings->setRootIsDecorated(false);
    m_encodings->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* mark = new QLabel;
    mark->setPixmap(icon("warning").pixmap(ems(*this, 1.5)));
    auto* line = new QHBoxLayout;
    line->addWidget(mark);
    line->addWidget(m_text, 1);
    line->addLayout(m_answers);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(line);
    layout->addWidget(m_encodings);

    const auto choose = [this](const QModelIndex& index) {
        if (!m_importer.busy())
            m_importer.chooseEncoding(index.row());
    };
    connect(m_encodings, &QTreeWidget::clicked, this, choose);
    connect(m_encodings, &QTreeWidget::activated, this, choose);
    connect(&importer, &Importer::changed, this, &ImportPrompt::refresh);
    refresh();
}

void ImportPrompt::offer(const QString& name, const QString& text, const std::function<void()>& choose)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    m_answers->addWidget(button);
    // Queued, since the answer replaces the buttons.
    connect(button, &QPushButton::clicked, this, choose, Qt::QueuedConnection);
}

void ImportPrompt::refresh()
{
    const ImportSummary summary = m_importer.summary();
    const Import& result = m_importer.result();
    // Some questions may have a key, and the rest be in a list of their own.
    const bool manyLackKey = summary.prompt.isEmpty() && summary.toCheck > summary.questions &&
                             std::ranges::none_of(result.skipped, &Skipped::isInDoubt);
    const bool keyMisfits = summary.prompt.isEmpty() && summary.toCheck > 0 && m_importer.choices().answers;
    m_text->setText(manyLackKey ? tr("Most questions have no right answer yet.")
                                : summary.refusal + summary.prompt);
    if (keyMisfits)
        m_text->setText(tr("If the key that you added has a mistake, add it again."));
    setHidden(m_text->text().isEmpty());
    while (const QLayoutItem* item = m_answers->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    if (summary.lacksKey || manyLackKey || keyMisfits) {
        offer("pasteAnswers", tr("Paste a key…"), [this] { pasteAnswers(); });
        offer("openAnswers", tr("Open a file with the key…"), [this] { openAnswers(); });
    }
    for (int number = 0; number < summary.answers.size(); ++number)
        offer("answer" + QString::number(number + 1), summary.answers[number],
              [this, number] { m_importer.answer(number); });
    const Ambiguity ambiguity = result.ambiguities.value(0);
    if (const QList<Role> roles = result.sheets.value(ambiguity.sheet).roles;
        !ambiguity.question.isEmpty() && ambiguity.answers.isEmpty() && roles.contains(Role::Option)) {
        offer("asShown", tr("The columns below are right"), [this, ambiguity, roles] {
            m_importer.correctSheet(ambiguity.sheet, [&](SheetChoices& choices) {
                choices.roles = roles;
                choices.used = true;
            });
        });
    }
    if (m_importer.busy())
        return;
    m_encodings->clear();
    for (const EncodingChoice& choice : m_importer.encodings())
        m_encodings->addTopLevelItem(
            new QTreeWidgetItem({choice.sample + "    ", choice.name, choice.scripts}));
    m_encodings->setVisible(!m_importer.encodings().isEmpty());
    if (!m_importer.encodings().isEmpty())
        m_encodings->setFocus();
}

void ImportPrompt::pasteAnswers()
{
    QDialog dialog(this);
    dialog.setObjectName("answersDialog");
    //: A window's title
    dialog.setWindowTitle(tr("Answer key"));
    QLabel* label =
        plainLabel(tr("Paste or type the answers, such as “1. B, 2. A”, or only their letters in order."));
    auto* text = new QPlainTextEdit;
    text->setObjectName("answersText");
    text->setAccessibleName(label->text());
    text->setTabChangesFocus(true);
    if (const Source last = m_importer.choices().answers.value_or(Source()); last.name.isEmpty())
        text->setPlainText(QString::fromUtf8(last.bytes));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(label);
    layout->addWidget(text);
    layout->addWidget(dialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() == QDialog::Accepted)
        useAnswers({text->toPlainText().toUtf8()});
}

void ImportPrompt::openAnswers()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Answer key"), {}, questionFileFilters().join(";;"));
    if (path.isEmpty())
        return;
    const auto read = sourceOfFile(path);
    if (const auto* fault = std::get_if<FileFault>(&read))
        m_text->setText(fault->message);
    else
        useAnswers(std::get<Source>(read));
}

void ImportPrompt::useAnswers(const Source& answers)
{
    ImportChoices choices = m_importer.choices();
    choices.answers = answers;
    m_importer.setChoices(choices);
}

} // namespace fairground
