#include "editor/questions/formula_buttons.h"

#include "core/formula_spans.h"
#include "editor/widgets/widget_helpers.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QToolButton>

namespace fairground {

FormulaButtons::FormulaButtons()
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addButton("fraction", tr("Insert a fraction"), {"\\frac{", "1", "}{", "2", "/"});
    //: As in x squared
    addButton("power", tr("Insert a power"), {"{", "x", "}^{", "2", "^"});
    addButton("root", tr("Insert a square root"), {"\\sqrt{", "x"});
}

void FormulaButtons::addButton(const QString& name, const QString& tip, const Pattern& pattern)
{
    QToolButton* button = iconButton(name, tip, name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this, pattern] { insert(pattern); });
    layout()->addWidget(button);
    m_buttons.append(button);
}

bool FormulaButtons::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        m_second = {};
    if (watched != m_box || event->type() != QEvent::KeyPress || !m_second.hasSelection())
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool toSecond = key == Qt::Key_Tab && m_box->textCursor().position() < m_second.selectionStart();
    if (toSecond)
        m_box->setTextCursor(std::exchange(m_second, {}));
    return toSecond;
}

void FormulaButtons::insert(const Pattern& pattern)
{
    if (!m_box)
        return;
    QTextCursor cursor = m_box->textCursor();
    static const QRegularExpression lastTerm(
        R"((?:\d+(?:[.,]\d+)?|(?<![\\\p{L}])\p{L}|(?<!\\)\([^()]*\))\z)");
    // As on a calculator, the power applies to the term just typed.
    if (pattern.divider == u"^" && !cursor.hasSelection()) {
        const qsizetype term = lastTerm.match(m_box->toPlainText().left(cursor.position())).capturedLength();
        cursor.setPosition(cursor.position() - static_cast<int>(term), QTextCursor::KeepAnchor);
    }
    QString selected = cursor.selectedText();
    const int start = cursor.selectionStart();
    const bool inside = std::ranges::any_of(findFormulas(m_box->toPlainText()), [&](const FormulaSpan& span) {
        return start >= span.start + 2 && cursor.selectionEnd() <= span.end - 2;
    });
    selected = replaceFormulas(selected, std::mem_fn(&FormulaSpan::tex));
    const bool both = !pattern.divider.isEmpty() && selected.count(pattern.divider) == 1;
    QString first = both ? selected.section(pattern.divider, 0, 0).trimmed() : selected;
    const QString second = both ? selected.section(pattern.divider, 1).trimmed() : pattern.second;
    // Without brackets, the power of a sum would look like the power of its last term.
    static const QRegularExpression oneTerm(R"(\A(?:[\d.,]*|\\?\p{L}+|\([^()]*\))\z)");
    if (pattern.divider == u"^" && !first.contains(oneTerm))
        first = u'(' + first + u')';

    const QString beforeFirst = (inside ? "" : "\\(") + pattern.before;
    const QString beforeSecond = beforeFirst + (first.isEmpty() ? pattern.first : first) + pattern.between;
    cursor.insertText(beforeSecond + second + u'}' + (inside ? "" : "\\)"));
    const auto select = [&](qsizetype from, qsizetype length) {
        cursor.setPosition(start + static_cast<int>(from));
        cursor.setPosition(start + static_cast<int>(from + length), QTextCursor::KeepAnchor);
    };
    if (!both && !second.isEmpty())
        select(beforeSecond.size(), second.size());
    m_box->setFocus();
    m_second = first.isEmpty() ? cursor : QTextCursor();
    m_box->installEventFilter(this);
    if (first.isEmpty())
        select(beforeFirst.size(), pattern.first.size());
    m_box->setTextCursor(cursor);
}

} // namespace fairground
