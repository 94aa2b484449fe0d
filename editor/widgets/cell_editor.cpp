#include "editor/widgets/cell_editor.h"

#include "editor/document/document.h"
#include "editor/models/cells.h"
#include "editor/widgets/widget_helpers.h"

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

} // namespace fairground
