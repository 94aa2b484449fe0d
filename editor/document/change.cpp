#include "editor/document/change.h"

#include <QSet>

#include <algorithm>

namespace fairground {

Rows Change::rowsIn() const
{
    Rows rows;
    for (const PlacedCard& placed : in)
        rows.append(placed.row);
    return rows;
}

bool Change::keepsRows() const
{
    return std::ranges::equal(out, in, {}, &PlacedCard::row, &PlacedCard::row);
}

bool Change::changesNothing() const
{
    const auto same = [](const PlacedCard& before, const PlacedCard& after) {
        return before.row == after.row && before.card->question == after.card->question;
    };
    return headBefore == headAfter && std::ranges::equal(out, in, same);
}

void Change::applyTo(Draft& draft) const
{
    draft.head = headAfter;
    if (keepsRows()) {
        for (const PlacedCard& placed : in)
            draft.cards[placed.row] = placed.card;
        return;
    }
    QList<Card> cards;
    cards.reserve(draft.cards.size() - out.size() + in.size());
    auto leaving = out.begin();
    auto coming = in.begin();
    const auto takeInThoseDue = [&] {
        for (; coming != in.end() && coming->row == cards.size(); ++coming)
            cards.append(coming->card);
    };
    for (int row = 0; row < draft.cards.size(); ++row) {
        takeInThoseDue();
        if (leaving != out.end() && leaving->row == row)
            ++leaving;
        else
            cards.append(draft.cards.at(row));
    }
    takeInThoseDue();
    draft.cards = cards;
}

void Change::dropUnusedPictures(const Draft& before)
{
    QSet<QString> unused;
    const auto keep = [&](const Card& card) {
        for (const QString& id : picturesOf(card->question))
            unused.remove(id);
    };
    for (const PlacedCard& placed : std::as_const(out)) {
        for (const QString& id : picturesOf(placed.card->question))
            unused.insert(id);
    }
    for (const PlacedCard& placed : std::as_const(in))
        keep(placed.card);
    auto leaving = out.cbegin();
    for (int row = 0; row < before.cards.size() && !unused.isEmpty(); ++row) {
        if (leaving != out.cend() && leaving->row == row)
            ++leaving;
        else
            keep(before.cards[row]);
    }
    for (const QString& id : std::as_const(unused))
        headAfter.pictures.remove(id);
}

} // namespace fairground
