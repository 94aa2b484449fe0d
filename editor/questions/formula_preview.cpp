#include "editor/questions/formula_preview.h"

#include "core/formula_spans.h"
#include "editor/icons.h"
#include "editor/widgets/widget_helpers.h"
#include "typeset/typesetter.h"

#include <QPainter>

namespace fairground {
namespace {

constexpr double enlarged = 1.25;

} // namespace

FormulaPreview::FormulaPreview(QWidget* parent) : QWidget(parent)
{
    //: Read out for a text with its formulas drawn
    setAccessibleName(tr("Formula preview"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Typeset only when typing pauses, not at every keystroke.
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(150);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { fetchWith(fetch::now); });
    connect(
        &Typesetter::shared(), &Typesetter::progressed, this,
        [this] {
            if (m_waiting)
                fetchWith(m_typingPause.isActive() ? fetch::cached : fetch::now);
        },
        Qt::QueuedConnection);
}

bool FormulaPreview::isNeededFor(const QString& text)
{
    return !findFormulas(text).isEmpty() || !likelyMistakeIn(text).isEmpty();
}

void FormulaPreview::present(const QString& text)
{
    setVisible(isNeededFor(text));
    const QString before = std::exchange(m_text, text);
    if (before == text)
        return;
    // While typing, keep the old preview until the new one is ready. Never keep another question's preview.
    if (qAbs(before.size() - text.size()) != 1 || !parentWidget()->isAncestorOf(window()->focusWidget()))
        m_shown = {};
    fetchWith(fetch::cached);
    if (m_waiting)
        m_typingPause.start();
}

void FormulaPreview::fetchWith(const FetchFormula& fetch)
{
    const MarkedText fresh = marked(m_text, fetch);
    m_waiting = fresh.pending;
    if (m_waiting && !m_shown.text.isEmpty())
        return;
    m_shown = fresh;
    setAccessibleDescription(
        (QStringList(withFormulasAsText(m_text, fetch::cached)) + m_shown.faults).join(u'\n'));
    setFixedHeight(heightForWidth(width()));
    update();
}

TextBlock FormulaPreview::blockOf(const MarkedText& text, double scale, int width) const
{
    QFont sized = font();
    sized.setPixelSize(qRound(fontInfo().pixelSize() * scale));
    const bool isRightToLeft = text.text.isRightToLeft() || isRightToLeft();
    return {
        text,
        {sized, qMax(1.0, 1.0 * width - ems(*this, 0.8)), isRightToLeft ? Qt::AlignRight : Qt::AlignLeft}};
}

int FormulaPreview::heightForWidth(int width) const
{
    double height = blockOf(m_shown, enlarged, width).size().height() + ems(*this, 0.4);
    if (!m_shown.faults.isEmpty())
        height += blockOf({m_shown.faults.first()}, 1, width - ems(*this, 1.3)).size().height();
    return qCeil(height);
}

void FormulaPreview::resizeEvent(QResizeEvent* /*event*/)
{
    setFixedHeight(heightForWidth(width()));
}

void FormulaPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlphaF(0.1F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(rect(), ems(*this, 0.25), ems(*this, 0.25));
    painter.setPen(palette().color(QPalette::WindowText));
    QPoint corner(ems(*this, 0.4), ems(*this, 0.2));
    const TextBlock block = blockOf(m_shown, enlarged, width());
    block.draw(painter, corner);
    if (m_shown.faults.isEmpty())
        return;
    corner.ry() += qRound(block.size().height());
    const int side = ems(*this, 1);
    const int indent = ems(*this, 1.3);
    icon("warning").paint(&painter, isRightToLeft() ? width() - corner.x() - side : corner.x(), corner.y(),
                          side, side);
    blockOf({m_shown.faults.first()}, 1, width() - indent)
        .draw(painter, corner + QPoint(isRightToLeft() ? 0 : indent, 0));
}

} // namespace fairground
