#include "editor/widgets/editable_table_view.h"

#include "editor/document/document.h"
#include "editor/models/cells.h"
#include "editor/widgets/cell_delegate.h"
#include "editor/widgets/widget_helpers.h"

#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace fairground {

EditableTableView::EditableTableView(Document& document) : m_document(document)
{
    setItemDelegate(new CellDelegate(document, this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setIconSize(QSize(1, 1) * ems(*this, 1));
    // Rows of one height cost nothing to lay out, however many there are.
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(ems(*this, 1.65));
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setHighlightSections(false);
}

void EditableTableView::setModel(QAbstractItemModel* model)
{
    QTableView::setModel(model);
    // A reset would drop the open cell, and the keyboard's focus with it.
    connect(model, &QAbstractItemModel::modelAboutToBeReset, this, &EditableTableView::finishEditing);
}

void EditableTableView::open(const QModelIndex& cell)
{
    if (cell.flags().testFlag(Qt::ItemIsEditable) && !indexWidget(cell))
        edit(cell, AllEditTriggers, nullptr);
}

void EditableTableView::finishEditing()
{
    if (QWidget* editor = indexWidget(currentIndex()))
        emit itemDelegate()->closeEditor(editor);
}

void EditableTableView::copyCell() const
{
    QGuiApplication::clipboard()->setText(currentIndex().data().toString());
}

void EditableTableView::pasteIntoCell()
{
    const QModelIndex cell = currentIndex();
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    if (text.isEmpty() || !cell.flags().testFlag(Qt::ItemIsEditable) || cell.data(ChoicesRole).isValid() ||
        cell.data(ColourRole).toBool())
        return;
    if (text.contains(u'\t') || text.contains(u'\n')) {
        emit m_document.refused(tr("That is the text of several cells. Paste one at a time."));
        return;
    }
    open(cell);
    if (auto* line = qobject_cast<QLineEdit*>(indexWidget(cell)))
        line->insert(text);
}

bool EditableTableView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    if (index.data(ColourRole).toBool()) {
        const bool wanted =
            trigger == AllEditTriggers || trigger == EditKeyPressed || trigger == AnyKeyPressed;
        if (wanted)
            chooseColour(index);
        return wanted;
    }
    const bool opened = QTableView::edit(index, trigger, event);
    if (auto* list = qobject_cast<QComboBox*>(indexWidget(index)); list && opened && trigger != AnyKeyPressed)
        QMetaObject::invokeMethod(list, &QComboBox::showPopup, Qt::QueuedConnection);
    return opened;
}

void EditableTableView::chooseColour(const QPersistentModelIndex& index)
{
    auto* dialog = new QColorDialog(QColor(index.data(Qt::EditRole).toString()), this);
    dialog->setWindowTitle(tr("Choose a colour"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, index](const QColor& colour) { model()->setData(index, colour.name()); });
    dialog->open();
}

void EditableTableView::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex cell = currentIndex();
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool clears = event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete;
    if (state() == EditingState || !(enter || clears))
        QTableView::keyPressEvent(event);
    else if (enter || cell.data(NumberRole).isValid())
        open(cell);
    else if (!cell.data(ChoicesRole).isValid() && !cell.data(ColourRole).toBool())
        model()->setData(cell, QString());
}

bool EditableTableView::focusNextPrevChild(bool next)
{
    // At either end Qt would wrap around, and trap the keyboard focus in the table.
    const QModelIndex target = moveCursor(next ? MoveNext : MovePrevious, Qt::NoModifier);
    const bool wraps = next ? !(currentIndex() < target) : !(target < currentIndex());
    setTabKeyNavigation(!wraps);
    const bool moved = QTableView::focusNextPrevChild(next);
    setTabKeyNavigation(true);
    return moved;
}

void EditableTableView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    // Tab only moves: opening the next cell could open a dialog.
    using Hint = QAbstractItemDelegate::EndEditHint;
    const bool tab = hint == Hint::EditNextItem || hint == Hint::EditPreviousItem;
    QTableView::closeEditor(editor, tab ? Hint::NoHint : hint);
    if (tab)
        focusNextPrevChild(hint == Hint::EditNextItem);
    else if (const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1);
             hint == Hint::SubmitModelCache && below.isValid())
        setCurrentIndex(below);
}

void EditableTableView::dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                                    const QList<int>& roles)
{
    // Qt would work out the rectangle of every cell in the range.
    if (QWidget* editor = indexWidget(currentIndex()))
        itemDelegate()->setEditorData(editor, currentIndex());
    if (bottomRight.row() - topLeft.row() > 100)
        viewport()->update();
    else
        QTableView::dataChanged(topLeft, bottomRight, roles);
}

} // namespace fairground
