#include "editor/widgets/cell_delegate.h"

#include "core/direction.h"
#include "editor/document/document.h"
#include "editor/icons.h"
#include "editor/models/cells.h"
#include "editor/widgets/widget_helpers.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>

namespace fairground {

CellEditor::CellEditor(Document& document, const QModelIndex& index, QWidget* parent)
    : QLineEdit(parent), m_document(document), m_index(index), m_stepsBefore(document.history().index())
{
    setObjectName("cellLine");
    // The default would silently cut a long text. The document enforces the real limit.
    setMaxLength(std::numeric_limits<int>::max());
    setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    document.stopMerging();
    connect(this, &QLineEdit::textEdited, this, &CellEditor::send);
}

void CellEditor::showModelValue()
{
    const QVariant value = m_index.data(Qt::EditRole);
    if (std::exchange(m_known, value) == value || m_sending)
        return;
    const QVariant kind = m_index.data(NumberRole);
    setText(kind.isValid() ? showNumber(value.toLongLong(), kind.value<NumberKind>().decimals)
                           : value.toString());
    m_fault.clear();
    setPalette({});
}

void CellEditor::send()
{
    QVariant value = text();
    m_fault.clear();
    if (const QVariant kind = m_index.data(NumberRole); kind.isValid()) {
        const auto number = readNumber(text(), kind.value<NumberKind>());
        if (const auto* fault = std::get_if<QString>(&number))
            m_fault = *fault;
        else
            value = std::get<qint64>(number);
    }
    QPalette colours;
    if (!m_fault.isEmpty())
        colours.setColor(QPalette::Text, QColor(0xd4, 0x2a, 0x35));
    setPalette(colours);
    setToolTip(m_fault);
    if (!m_fault.isEmpty() || !m_index.isValid())
        return;

    m_sending = true;
    const bool taken = const_cast<QAbstractItemModel*>(m_index.model())->setData(m_index, value);
    m_sending = false;
    if (!taken) {
        m_known.reset();
        showModelValue();
    }
}

void CellEditor::finish(bool cancelled)
{
    const QString fault = std::exchange(m_fault, {});
    if (!cancelled && fault.isEmpty())
        return;
    const QString typed = text();
    // Queued, since undoing may rebuild the table that is closing this editor.
    QMetaObject::invokeMethod(
        &m_document,
        [&document = m_document, before = m_stepsBefore, now = m_document.history().index(), typed, fault,
         cancelled] {
            if (document.history().index() == now && before < now)
                document.rollBackTo(before);
            if (!cancelled && !typed.isEmpty())
                emit document.refused(tr("“%1” was not accepted. %2").arg(excerpt(typed), fault));
        },
        Qt::QueuedConnection);
}

bool CellEditor::event(QEvent* event)
{
    return !isWindowShortcut(*event) && QLineEdit::event(event);
}

CellDelegate::CellDelegate(Document& document, QObject* parent)
    : QStyledItemDelegate(parent), m_document(document)
{
    connect(this, &QAbstractItemDelegate::closeEditor, this, [](QWidget* editor, EndEditHint hint) {
        if (auto* line = qobject_cast<CellEditor*>(editor))
            line->finish(hint == RevertModelCache);
    });
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    // A pack's text runs in its own direction, whatever the window's.
    if (!index.data(NumberRole).isValid() && index.data(Qt::EditRole).typeId() == QMetaType::QString &&
        !index.data(ColourRole).toBool()) {
        option->direction = runsRightToLeft(option->text, option->direction == Qt::RightToLeft)
                                ? Qt::RightToLeft
                                : Qt::LeftToRight;
        option->text = inCellOrder(option->text);
    }
    if (index.data(PlaceholderRole).toBool())
        option->palette.setColor(QPalette::Text, secondaryColour(*option->widget));
    if (!(index.flags() & (Qt::ItemIsEditable | Qt::ItemIsUserCheckable)))
        option->backgroundBrush = option->palette.window();
    if (const QVariant severity = index.data(SeverityRole); severity.isValid()) {
        const bool error = severity.toInt() == static_cast<int>(Problem::Severity::Error);
        option->backgroundBrush = error ? QColor(0xd4, 0x2a, 0x35, 45) : QColor(0xf5, 0xb2, 0x1a, 60);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = icon(error ? "error" : "warning");
    }
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    // As in a spreadsheet: a tint over what is selected, and a frame around the cell that typing goes to.
    QStyleOptionViewItem plain = option;
    plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
    QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    painter->fillRect(option.rect, option.palette.base()); // Over the view's own highlight.
    QStyledItemDelegate::paint(painter, plain, index);
    if (index == view->currentIndex() && (selected || view->hasFocus())) {
        const int width = view->hasFocus() ? 2 : 1;
        painter->save();
        painter->setPen(QPen(accent, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(option.rect.adjusted(width - 1, width - 1, -1, -1));
        painter->restore();
    }
    accent.setAlpha(selected ? 55 : 0);
    painter->fillRect(option.rect, accent);
    if (index.data(ChoicesRole).isValid() &&
        (selected || view->selectionBehavior() == QAbstractItemView::SelectItems)) {
        const int side = ems(*view, 1);
        icon("more").paint(painter, QStyle::alignedRect(option.direction, Qt::AlignRight | Qt::AlignVCenter,
                                                        {side, side}, option.rect));
    }
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const
{
    const QVariant choices = index.data(ChoicesRole);
    if (!choices.isValid())
        return new CellEditor(m_document, index, parent);
    auto* list = new QComboBox(parent);
    list->setObjectName("cellChoice");
    list->addItems(choices.toStringList());
    connect(list, &QComboBox::activated, list, [cell = QPersistentModelIndex(index)](int choice) {
        if (cell.isValid())
            const_cast<QAbstractItemModel*>(cell.model())->setData(cell, choice);
    });
    return list;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (auto* list = qobject_cast<QComboBox*>(editor)) {
        list->setCurrentIndex(index.data(Qt::EditRole).toInt());
    } else if (auto* line = qobject_cast<CellEditor*>(editor)) {
        line->showModelValue();
    }
}

/// The editors have already written their values to the model.
void CellDelegate::setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                                const QModelIndex& /*index*/) const
{
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect);
}

bool CellDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                               const QModelIndex& index)
{
    // The whole cell is the check box.
    if (index.flags().testFlag(Qt::ItemIsUserCheckable) && event->type() == QEvent::MouseButtonRelease &&
        static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        const bool checked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return model->setData(index, checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
    return QStyledItemDelegate::editorEvent(event, model, option, index);
}

} // namespace fairground
