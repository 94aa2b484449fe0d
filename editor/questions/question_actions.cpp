#include "editor/questions/question_actions.h"

#include "editor/document/clipboard.h"
#include "editor/document/question_edits.h"
#include "editor/questions/question_grid.h"
#include "editor/widgets/widget_helpers.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace fairground {

QuestionActions::QuestionActions(Document& document, QuestionGrid& grid)
    : QObject(&grid),
      //: A menu item that acts on questions
      add(makeAction(this, "addQuestion", "add", tr("&New Question"), Qt::CTRL | Qt::SHIFT | Qt::Key_N)),
      //: A menu item that acts on questions
      duplicate(makeAction(this, "duplicate", "duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D)),
      //: A menu item that acts on questions
      remove(makeAction(this, "delete", "delete", tr("&Delete"), QKeySequence::Delete)),
      //: A menu item that acts on questions
      moveUp(makeAction(this, "moveUp", "up", tr("&Move Up"), Qt::ALT | Qt::Key_Up)),
      //: A menu item that acts on questions
      moveDown(makeAction(this, "moveDown", "down", tr("Move Do&wn"), Qt::ALT | Qt::Key_Down)),
      m_document(document), m_grid(grid)
{
    connect(duplicate, &QAction::triggered, this,
            [this] { duplicateQuestions(m_document, m_grid.selectedQuestions()); });
    connect(remove, &QAction::triggered, this, [this] {
        const Rows rows = m_grid.selectedQuestions();
        const int count = static_cast<int>(rows.size());
        if (removeQuestions(m_document, rows))
            emit done(tr("%Ln question(s) deleted. Undo is in the Edit menu.", nullptr, count));
    });
    connect(moveUp, &QAction::triggered, this, [this] { move(-1); });
    connect(moveDown, &QAction::triggered, this, [this] { move(1); });
    // Pressing Delete on one of the form's controls must not delete the question.
    remove->setShortcutContext(Qt::WidgetShortcut);
    grid.addAction(remove);
    connect(&grid, &QuestionGrid::selectedRowsChanged, this, &QuestionActions::updateEnabled);
    updateEnabled();
}

void QuestionActions::setInView(bool inView)
{
    m_inView = inView;
    updateEnabled();
}

void QuestionActions::updateEnabled()
{
    const bool any = m_inView && !m_grid.selectedQuestions().isEmpty();
    for (QAction* action : {duplicate, remove, moveUp, moveDown})
        action->setEnabled(any);
}

/// Moves past the next visible question, and so also past any that the filter hides.
void QuestionActions::move(int direction)
{
    const Rows rows = m_grid.selectedQuestions();
    const QuestionTable& table = m_grid.table();
    if (rows.isEmpty())
        return;
    const int neighbour = table.lineNear(direction < 0 ? rows.first() : rows.last()) + direction;
    if (neighbour >= 0 && neighbour < table.shown())
        moveQuestions(m_document, rows, table.rowAt(neighbour) + (direction < 0 ? 0 : 1));
}

void QuestionActions::cut()
{
    copy();
    remove->trigger();
}

void QuestionActions::copy()
{
    if (const Rows rows = m_grid.selectedQuestions(); !rows.isEmpty())
        QGuiApplication::clipboard()->setMimeData(toMimeData(extractQuestions(m_document, rows)));
}

void QuestionActions::paste()
{
    const std::optional<Pack> copied = questionsIn(QGuiApplication::clipboard()->mimeData());
    const Rows rows = m_grid.selectedQuestions();
    if (copied)
        insertQuestions(m_document, *copied, rows.isEmpty() ? m_document.count() : rows.last() + 1);
}

} // namespace fairground
