#include "formats/export/paper.h"

#include "core/direction.h"
#include "typeset/typefaces.h"

#include <QLocale>

namespace fairground {
namespace {

// In dots of a three-hundredth of an inch.
constexpr int resolution = 300;
constexpr qreal labelWidth = 110;
constexpr qreal lineGap = 14;
constexpr qreal groupGap = 48;
constexpr qreal tallFormula = 75;
constexpr qreal barHeight = 36;
constexpr qreal footer = 90;

QFont styled(QFont font, Passage::Style style)
{
    using enum Passage::Style;
    font.setStyleHint(QFont::SansSerif);
    font.setPointSizeF(style == Quiet ? 9.5 : 11);
    if (style == Title || style == Heading)
        font.setPointSizeF(style == Title ? 18 : 14);
    font.setBold(style != Body && style != Quiet);
    return font;
}

/// Fractions in a list must stand further apart than their own two halves do.
qreal gapAfter(const TextBlock& block)
{
    const bool tall = std::ranges::any_of(block.formulaPlaces(),
                                          [](const QRectF& place) { return place.height() > tallFormula; });
    return tall ? 3 * lineGap : lineGap;
}

} // namespace

Paper::Paper(const QString& title, const QString& language) : m_font(covering({}, language)), m_pdf(&m_file)
{
    m_file.open(QIODevice::WriteOnly);
    const bool letter = QLocale::system().territory() == QLocale::UnitedStates ||
                        QLocale::system().territory() == QLocale::Canada ||
                        QLocale::system().territory() == QLocale::Mexico;
    m_pdf.setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
    m_pdf.setPageMargins({20, 18, 20, 12}, QPageLayout::Millimeter);
    m_pdf.setResolution(resolution);
    m_pdf.setTitle(title);
    m_pdf.setCreator("Fairground");
    m_painter.begin(&m_pdf);
    m_room = QSizeF(m_pdf.width(), m_pdf.height() - footer);
}

std::unique_ptr<TextBlock> Paper::layOut(const QString& text, const Passage& passage, qreal width)
{
    // A number or an English word under an Arabic question keeps its own order, on the question's side.
    auto block = std::make_unique<TextBlock>(
        passage.verbatim ? MarkedText{inReadingOrder(text)} : marked(text, fetch::waiting),
        TextBlock::Setting{styled(m_font, passage.style), width,
                           passage.rightToLeft ? Qt::AlignRight : Qt::AlignLeft, true, &m_pdf});
    m_lacksGlyphs = m_lacksGlyphs || block->lacksGlyphs();
    return block;
}

Paper::Set Paper::set(const Passage& passage)
{
    const qreal width = m_room.width() - labelWidth * (passage.indent + (passage.label.isEmpty() ? 0 : 1));
    Set set{passage, layOut(passage.text, passage, width)};
    set.height = passage.text.isEmpty() ? 0 : set.block->size().height();
    if (!passage.picture.isNull()) {
        const QSizeF natural = passage.picture.size() * 3;
        const QSizeF room(width, passage.indent > 0 ? 330 : 570);
        set.pictureSize = natural.scaled(natural.boundedTo(room), Qt::KeepAspectRatio);
    }
    set.height += gapAfter(*set.block) + (set.pictureSize.isEmpty() ? 0 : set.pictureSize.height() + lineGap);
    set.height += passage.bar ? barHeight + lineGap : 0;
    return set;
}

qreal Paper::left(const Passage& passage, qreal inset, qreal width) const
{
    return passage.rightToLeft ? m_room.width() - inset - width : inset;
}

void Paper::draw(const Set& set)
{
    const Passage& passage = set.passage;
    const qreal inset = labelWidth * (passage.indent + (passage.label.isEmpty() ? 0 : 1));
    m_painter.setPen(passage.style == Passage::Style::Quiet ? QColor(0x44, 0x44, 0x44) : Qt::black);
    const TextBlock::Line first = set.block->lines().first();
    makeRoom(passage.text.isEmpty() ? set.height : first.height);
    if (!passage.label.isEmpty()) {
        // The mark puts the full stop of “3.” on the side of the text.
        const auto label = layOut((passage.rightToLeft ? QString(QChar(0x200F)) : QString()) + passage.label,
                                  passage, 3 * labelWidth);
        const qreal overhang = qMax(0.0, label->size().width() + lineGap - labelWidth);
        label->draw(m_painter, {left(passage, inset - labelWidth - overhang, 3 * labelWidth),
                                m_y + first.ascent - label->lines().first().ascent});
    }
    for (int at = 0; at < set.block->lines().size() && !passage.text.isEmpty(); ++at) {
        const qreal height = set.block->lines()[at].height;
        makeRoom(height);
        set.block->drawLine(m_painter, at, {left(passage, inset, m_room.width() - inset), m_y});
        m_y += height;
    }
    if (!set.pictureSize.isEmpty()) {
        makeRoom(set.pictureSize.height() + lineGap);
        m_painter.drawImage(
            QRectF({left(passage, inset, set.pictureSize.width()), m_y + lineGap}, set.pictureSize),
            passage.picture);
        m_y += set.pictureSize.height() + lineGap;
    }
    if (passage.bar) {
        makeRoom(barHeight);
        const qreal whole = m_room.width() - inset;
        const qreal part = whole * *passage.bar;
        m_painter.fillRect(QRectF(left(passage, inset, whole), m_y, whole, barHeight),
                           QColor(0xE2, 0xE2, 0xE2));
        m_painter.fillRect(QRectF(left(passage, inset, part), m_y, part, barHeight),
                           QColor(0x07, 0x6E, 0x37));
        m_y += barHeight + lineGap;
    }
    m_y += gapAfter(*set.block);
}

void Paper::write(const QList<Passage>& passages)
{
    std::vector<Set> sets;
    qreal height = 0;
    for (const Passage& passage : passages)
        height += sets.emplace_back(set(passage)).height;
    if (height <= m_room.height())
        makeRoom(height);
    for (const Set& one : sets)
        draw(one);
    m_y += passages.size() > 1 ? groupGap : 0;
}

void Paper::makeRoom(qreal height)
{
    if (m_y + height > m_room.height())
        turnPage();
}

void Paper::numberPage()
{
    m_painter.setFont(styled(m_font, Passage::Style::Quiet));
    m_painter.drawText(QRectF(0, m_room.height(), m_room.width(), footer), Qt::AlignHCenter | Qt::AlignBottom,
                       QLocale().toString(m_page++));
}

void Paper::turnPage()
{
    numberPage();
    m_pdf.newPage();
    m_y = 0;
}

QByteArray Paper::finish()
{
    numberPage();
    m_painter.end();
    return m_file.data();
}

} // namespace fairground
