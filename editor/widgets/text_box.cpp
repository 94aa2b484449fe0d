#include "editor/widgets/text_box.h"

#include "editor/document/clipboard.h"
#include "editor/widgets/widget_helpers.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

namespace fairground {

TextBox::TextBox(int minLines) : m_minLines(minLines)
{
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this] { updateGeometry(); });
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (m_setting || value() == m_shown)
            return;
        m_value = m_shown = value();
        emit edited(QString(m_value));
    });
}

QString TextBox::value() const
{
    // `toPlainText` would turn the no-break spaces of French into ordinary ones.
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void TextBox::setValue(const QString& text)
{
    if (text == m_value)
        return;
    m_setting = true;
    setPlainText(text);
    if (window()->focusWidget() == this)
        moveCursor(QTextCursor::End);
    m_setting = false;
    m_value = text;
    m_shown = value();
}

QSize TextBox::sizeHint() const
{
    constexpr int maxLines = 8;
    const auto heightOf = [this](int lines) {
        return ems(*this, lines) + qRound(2 * document()->documentMargin());
    };
    const int content =
        std::clamp(qCeil(document()->size().height()), heightOf(m_minLines), heightOf(maxLines));
    return {ems(*this, 12), content + 2 * frameWidth()};
}

QSize TextBox::minimumSizeHint() const
{
    return {ems(*this, 4), sizeHint().height()};
}

bool TextBox::event(QEvent* event)
{
    if (isWindowShortcut(*event))
        return false;
    const bool handled = QTextEdit::event(event);
    // Some styles mark the focus of a line edit, and none that of a text edit.
    if (event->type() == QEvent::Paint && hasFocus()) {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        update();
    }
    return handled;
}

void TextBox::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && !event->modifiers().testFlag(Qt::ShiftModifier))
        emit entered();
    else
        QTextEdit::keyPressEvent(event);
}

void TextBox::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason ||
        event->reason() == Qt::OtherFocusReason)
        moveCursor(QTextCursor::End);
    QTextEdit::focusInEvent(event);
}

void TextBox::focusOutEvent(QFocusEvent* event)
{
    // As a line edit does, so that only one field shows a selection.
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason &&
        event->reason() != Qt::MenuBarFocusReason) {
        QTextCursor cursor = textCursor();
        cursor.clearSelection();
        setTextCursor(cursor);
    }
    QTextEdit::focusOutEvent(event);
}

void TextBox::dropEvent(QDropEvent* event)
{
    const bool picture = hasPicture(event->mimeData());
    QTextEdit::dropEvent(event);
    if (picture)
        acceptCopy(*event, m_acceptsPictures);
}

void TextBox::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : menu->actions()) {
        if (action->objectName() == u"edit-undo" || action->objectName() == u"edit-redo")
            menu->removeAction(action);
    }
    menu->popup(event->globalPos());
}

bool TextBox::canInsertFromMimeData(const QMimeData* source) const
{
    if (hasPicture(source))
        return m_acceptsPictures;
    // A dropped file is for the window to open.
    return questionFilesIn(source).isEmpty() && QTextEdit::canInsertFromMimeData(source);
}

void TextBox::insertFromMimeData(const QMimeData* source)
{
    if (m_acceptsPictures && hasPicture(source)) {
        emit pictureOffered(pictureIn(source));
        return;
    }
    // A copied line or spreadsheet cell ends with a line break.
    QString text = source->text().replace("\r\n", "\n");
    while (text.endsWith(u'\n'))
        text.chop(1);
    if (!text.isEmpty())
        insertPlainText(text);
}

} // namespace fairground
