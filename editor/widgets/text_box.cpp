#include "editor/widgets/text_box.h"

#include "editor/document/clipboard.h"
#include "editor/models/names.h"
#include "editor/questions/formula_tools.h"
#include "editor/widgets/widget_helpers.h"

#include <QAbstractTextDocumentLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

namespace fairground {

TextField::TextField(const QString& name, const QString& accessibleName, int minLines)
    : m_own(new TextBox(minLines)), m_translated(new TextBox(minLines))
{
    m_own->setObjectName(name);
    m_own->setAccessibleName(accessibleName);
    m_translated->setObjectName(name + "Translated");
    //: %1 is the name of a field, such as "Hint"
    m_translated->setAccessibleName(tr("Translation: %1").arg(accessibleName));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_own, 0, 0, Qt::AlignTop);
    layout->addWidget(m_translated, 0, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(2, 1);
    layout->setVerticalSpacing(ems(*this, 0.1));
    m_translated->hide();

    connect(m_own, &TextBox::edited, this, [this](const QString& text) { emit edited({}, text); });
    connect(m_translated, &TextBox::edited, this,
            [this](const QString& text) { emit edited(m_translation, text); });
    connect(m_own, &TextBox::entered, this, [this] { emit entered(false); });
    connect(m_translated, &TextBox::entered, this, [this] { emit entered(true); });
}

void TextField::present(const Text& text, const QString& translation)
{
    m_own->setValue(text.own);
    m_translated->setValue(translation.isEmpty() ? QString() : text.written(translation));
    if (std::exchange(m_translation, translation) != translation) {
        m_translated->setVisible(!translation.isEmpty());
        m_translated->setPlaceholderText(languageName(translation));
        static_cast<QGridLayout*>(layout())->setColumnStretch(1, translation.isEmpty() ? 0 : 1);
    }
    preview(false);
    preview(true);
}

void TextField::preview(bool translated)
{
    FormulaPreview*& shown = m_previews.at(translated ? 1 : 0);
    if (!shown && m_previewing && FormulaPreview::isNeededFor(box(translated)->value())) {
        shown = new FormulaPreview(this);
        shown->setObjectName(box(translated)->objectName() + "Preview");
        static_cast<QGridLayout*>(layout())->addWidget(shown, 1, translated ? 1 : 0, Qt::AlignTop);
    }
    if (shown)
        shown->present(box(translated)->value());
}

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
