#include "stage/art/formula_text.h"

#include "typeset/typesetter.h"

#include <QPainter>

namespace fairground {

FormulaText::FormulaText(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &FormulaText::textChanged, this, &FormulaText::fetchFormulas);
    connect(this, &FormulaText::lookChanged, this, &FormulaText::measure);
    connect(this, &FormulaText::colorChanged, this, [this] { update(); });
    connect(
        &Typesetter::shared(), &Typesetter::progressed, this,
        [this] {
            if (pending())
                fetchFormulas();
        },
        Qt::QueuedConnection);
}

void FormulaText::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    measure();
}

void FormulaText::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChange(now, before);
    if (now.width() != before.width())
        measure();
    else if (now.height() != before.height())
        fit();
}

void FormulaText::fetchFormulas()
{
    m_marked = marked(m_text, lookup::now);
    measure();
}

TextBlock FormulaText::blockAt(int size, double room, bool breaksWords) const
{
    QFont font(m_family);
    font.setPixelSize(qMax(1, size));
    font.setBold(m_bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return {m_marked, {font, room, static_cast<Qt::AlignmentFlag>(m_side), breaksWords}};
}

void FormulaText::measure()
{
    if (!isComponentComplete())
        return;
    constexpr double unlimited = 100'000;
    setImplicitWidth(std::ceil(blockAt(m_size, unlimited).size().width()) + 2);
    setImplicitHeight(std::ceil(blockAt(m_size, width()).size().height()));
    fit();
}

void FormulaText::fit()
{
    if (!isComponentComplete() || width() <= 0)
        return;
    const auto fits = [this](int size) {
        const TextBlock block = blockAt(size, width(), false);
        return !block.shrankAFormula() && block.size().width() <= width() &&
               block.size().height() <= height();
    };
    int low = qMin(m_smallest, m_size);
    int high = m_size;
    for (int size = high; low < high; size = (low + high + 1) / 2) {
        if (fits(size))
            low = size;
        else
            high = size - 1;
    }
    m_shownSize = low;
    m_overflows = height() > 0 && blockAt(low, width()).size().height() > height() + 1;
    emit fitChanged();
    update();
}

void FormulaText::paint(QPainter* painter)
{
    // Laid out again, since this may be the rendering thread, and fonts belong to a thread.
    const TextBlock block = blockAt(m_shownSize, width());
    painter->setPen(m_colour);
    block.draw(*painter, {0, std::round((height() - block.size().height()) / 2)});
}

} // namespace fairground
