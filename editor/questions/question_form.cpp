#include "editor/questions/question_form.h"

#include "core/size_limits.h"
#include "editor/document/clipboard.h"
#include "editor/document/question_edits.h"
#include "editor/questions/content_row.h"
#include "editor/questions/formula_tools.h"
#include "editor/questions/question_details.h"
#include "editor/widgets/widget_helpers.h"
#include "questions/choice/option_order.h"

#include <QApplication>
#include <QCheckBox>
#include <QDropEvent>
#include <QLabel>
#include <QRadioButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace fairground {

QuestionForm::QuestionForm(OpenDocument& openDoc)
    : m_openDoc(openDoc), m_title(heading({})), m_question(new ContentRow(openDoc.document, -1)),
      m_optionList(new QVBoxLayout), m_addOption(iconButton("add", tr("Add an option"), "addOption")),
      m_lockOrder(new QCheckBox(tr("Keep this order"))), m_details(new QuestionDetails(openDoc)),
      m_formulaButtons(new FormulaButtons)
{
    setObjectName("questionForm");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(true);
    m_title->setObjectName("formTitle");
    m_addOption->setText(m_addOption->toolTip());
    m_addOption->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_lockOrder->setObjectName("lockOrder");

    auto* above = new QHBoxLayout;
    above->addWidget(m_title, 1);
    above->addWidget(m_formulaButtons);
    auto* under = new QHBoxLayout;
    under->addWidget(m_addOption);
    under->addStretch();
    under->addWidget(m_lockOrder);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setSpacing(ems(*this, 0.25));
    layout->setContentsMargins(ems(*this, 0.6), 0, ems(*this, 0.6), 0);
    layout->addLayout(above);
    layout->addWidget(m_question);
    layout->addSpacing(ems(*this, 0.3));
    //: %1 is a key such as Ctrl+Enter
    layout->addWidget(
        secondaryLabel(tr("Tick the right option, or press %1 after typing it.")
                           .arg(QKeySequence(Qt::CTRL | Qt::Key_Enter).toString(QKeySequence::NativeText))));
    layout->addLayout(m_optionList);
    layout->addLayout(under);
    layout->addSpacing(ems(*this, 0.3));
    layout->addWidget(m_details);
    layout->addStretch();
    setWidget(body);
    body->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);

    connect(m_question->field(), &TextField::entered, this,
            [this](bool translated) { focusNextAfter(-1, translated); });
    connect(m_question, &ContentRow::toolsChanged, this, &QuestionForm::orderTabs);
    connect(m_details, &QuestionDetails::entered, this, &QuestionForm::finished);
    connect(m_addOption, &QToolButton::clicked, this, [this] { focusOn({.inner = m_shownOptions}); });
    connect(m_lockOrder, &QCheckBox::clicked, this, [this](bool locked) {
        editQuestions(m_openDoc.document, {m_row},
                      {//: The name of an edit, after "Undo" or "Redo"
                       tr("keeping the order"),
                       {Place::Part::Question, m_row}},
                      [&](Question& question) { choiceOf(question).lockOrder = locked; });
    });
    connect(&openDoc.document, &Document::changed, this, &QuestionForm::refresh);
    connect(&openDoc.document, &Document::refused, this, &QuestionForm::refresh);
    connect(&openDoc.document, &Document::translationChanged, this, &QuestionForm::refresh);
    m_formulaButtons->setTarget(m_question->field()->own());
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) {
        auto* box = qobject_cast<TextBox*>(now);
        const auto* field = box && isAncestorOf(box) ? qobject_cast<TextField*>(box->parent()) : nullptr;
        if (field && field->acceptsFormulas())
            m_formulaButtons->setTarget(box);
    });
    m_shownOptions = defaultOptionCount;
    refresh();
    setMinimumWidth(body->minimumSizeHint().width() + ems(*this, 1.5));
}

void QuestionForm::setRow(int row)
{
    if (std::exchange(m_row, row) != row) {
        m_shownOptions = defaultOptionCount;
        if (!isAncestorOf(window()->focusWidget()))
            m_formulaButtons->setTarget(m_question->field()->own());
    }
    refresh();
}

void QuestionForm::addOptionRow()
{
    const int option = static_cast<int>(m_options.size());
    auto* row = new ContentRow(m_openDoc.document, option);
    m_options.append(row);
    m_optionList->addWidget(row);
    connect(row->field(), &TextField::entered, this,
            [this, option](bool translated) { focusNextAfter(option, translated); });
    connect(row, &ContentRow::removeRequested, this, [this, option] { removeOption(option); });
    connect(row, &ContentRow::toolsChanged, this, &QuestionForm::orderTabs);
    orderTabs();
}

void QuestionForm::removeOption(int option)
{
    m_shownOptions = qMax(limits::options.least, m_shownOptions - 1);
    editQuestions(m_openDoc.document, {m_row},
                  //: The name of an edit, after "Undo" or "Redo"
                  {tr("removing an option"), {Place::Part::Question, m_row, option}},
                  [&](Question& question) {
                      if (option < choiceOf(question).options.size())
                          choiceOf(question).options.removeAt(option);
                  });
    focusOn({.inner = qMin(option, m_shownOptions - 1)});
}

void QuestionForm::refresh()
{
    m_row = qMin(m_row, m_openDoc.document.count());
    const Question question = questionOrNew(m_openDoc.document, m_row);
    // A file can have any number of options. Those past the limit appear as others are removed.
    m_shownOptions =
        qMin(qMax(m_shownOptions, static_cast<int>(choiceOf(question).options.size())), limits::options.most);
    while (m_options.size() < m_shownOptions)
        addOptionRow();

    //: A heading
    m_title->setText(m_row < m_openDoc.document.count() ? tr("Question %L1").arg(m_row + 1) :
                                                        //: A heading
                         tr("New question"));
    m_question->present(question, m_row);
    for (int option = 0; option < m_options.size(); ++option) {
        m_options[option]->present(question, m_row);
        m_options[option]->setVisible(option < m_shownOptions);
    }
    m_addOption->setEnabled(m_shownOptions < limits::options.most);
    const bool automatic = withAutomaticOrder(choiceOf(question)).lockOrder;
    m_lockOrder->setChecked(choiceOf(question).lockOrder || automatic);
    m_lockOrder->setEnabled(!automatic);
    m_lockOrder->setToolTip(automatic
                                ? tr("These options only make sense in order, so they are never shuffled")
                                : tr("Never shuffle these options, as when one of them is “A and B”"));
    m_details->present(question, m_row);
}

void QuestionForm::focusOn(const Place& place, bool translated)
{
    const Question question = questionOrNew(m_openDoc.document, m_row);
    int option =
        place.field == u"options" ? static_cast<int>(choiceOf(question).options.size()) : place.inner;
    option = qMin(option, limits::options.most - 1);
    m_shownOptions = qMax(m_shownOptions, option + 1);
    refresh();
    QWidget* target = m_details->widgetFor(place.field);
    if (place.field == u"right")
        target = m_options.first()->rightButton();
    else if (!target)
        target = (option < 0 ? m_question : m_options[option])->field()->box(translated);
    target->setFocus();
    if (auto* box = qobject_cast<TextBox*>(target))
        box->moveCursor(QTextCursor::End);
    ensureWidgetVisible(target);
}

void QuestionForm::focusNextAfter(int option, bool translated)
{
    const Question question = questionOrNew(m_openDoc.document, m_row);
    const int written = static_cast<int>(choiceOf(question).options.size());
    // Enter in a blank option ends the list, as for true or false. A translation ends at the last option.
    const bool last =
        translated ? option + 1 >= written
                   : option + 1 >= m_shownOptions || (option >= written && written >= limits::options.least);
    if (!last)
        focusOn({.inner = option + 1}, translated);
    else if (translated && !question.explanation.own.isEmpty())
        findChild<TextBox*>("explanationTranslated")->setFocus();
    else
        emit finished(translated);
}

int QuestionForm::focusedOption() const
{
    for (int option = 0; option < m_shownOptions; ++option) {
        if (m_options[option]->isAncestorOf(window()->focusWidget()))
            return option;
    }
    return -1;
}

void QuestionForm::markFocusedOption()
{
    if (const int option = focusedOption(); option >= 0 && setRightOption(m_openDoc.document, m_row, option))
        focusNextAfter(option, m_options[option]->field()->translated()->hasFocus());
}

ContentRow& QuestionForm::content(int option)
{
    m_shownOptions = qMax(m_shownOptions, option + 1);
    refresh();
    return *m_options.value(option, m_question);
}

/// The texts come first, so that Tab leads from one option to the next.
void QuestionForm::orderTabs()
{
    QWidgetList order{m_question->field()->own(), m_question->field()->translated()};
    for (const ContentRow* option : std::as_const(m_options))
        order << option->field()->own() << option->field()->translated();
    for (const ContentRow* option : std::as_const(m_options))
        order << option->rightButton();
    order << m_addOption << m_lockOrder << m_details->tabStops() << m_formulaButtons->tabStops()
          << m_question->tools();
    for (const ContentRow* option : std::as_const(m_options))
        order << option->tools();
    for (qsizetype at = 1; at < order.size(); ++at)
        setTabOrder(order[at - 1], order[at]);
}

void QuestionForm::dragMoveEvent(QDragMoveEvent* event)
{
    acceptCopy(*event, hasPicture(event->mimeData()));
}

void QuestionForm::dropEvent(QDropEvent* event)
{
    if (acceptCopy(*event, hasPicture(event->mimeData())))
        m_question->applyPicture(pictureIn(event->mimeData()));
}

/// Enter arrives here from the radio buttons and other controls that ignore it.
void QuestionForm::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit finished(false);
    else
        QScrollArea::keyPressEvent(event);
}

} // namespace fairground
