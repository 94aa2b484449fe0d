#include "editor/games/darts/rings_page.h"

#include "editor/games/darts/board_view.h"
#include "editor/games/rules_columns.h"
#include "editor/games/rules_list.h"
#include "editor/widgets/widget_helpers.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace fairground {
namespace {

QString spareColour(const DartsNumbers& rules)
{
    for (QString colour : {"#d7263d", "#0b7a5c", "#2450b8", "#8a2fc2", "#c75b12", "#0b6a87", "#b0267f"}) {
        if (std::ranges::none_of(rules.rings,
                                 [&](const Ring& ring) { return ring.colour.toLower() == colour; }))
            return colour;
    }
    return "#5b4636";
}

auto& dartsOf(auto& pack)
{
    return pack.games.template of<DartsNumbers>();
}

RulesColumns ringColumns(const QString& /*translation*/)
{
    return {numberColumn(
                //: A column of a table of a game's numbers
                Rules::tr("Radius"), "radius", {3, boardRadius / boardScale},
                [](auto& pack, int row) -> auto& { return dartsOf(pack).rings[row].radius; }),
            numberColumn(
                //: A column of a table of a game's numbers
                Rules::tr("Points"), "points", {0, limits::ringPoints.most},
                [](auto& pack, int row) -> auto& { return dartsOf(pack).rings[row].points; }),
            storedColumn(
                //: A column of a table of a game's numbers
                RulesColumn::Kind::Colour, Rules::tr("Colour"), "colour",
                [](auto& pack, int row) -> auto& { return dartsOf(pack).rings[row].colour; }),
            resultColumn(Rules::tr("Chance"), [](const Pack& pack, int row) {
                const double chance = ringChance(dartsOf(pack), row);
                return chance > 0 ? showPercent(chance, 2) : QString("–");
            })};
}

RulesLayout ringsLayout()
{
    return {ringPart, [](const Pack& pack) { return dartsOf(pack).rings.size(); }, ringColumns};
}

} // namespace

void addRing(DartsNumbers& rules)
{
    QList<Ring>& rings = rules.rings;
    if (rings.size() >= limits::rings.most)
        return;
    if (rings.isEmpty()) {
        rings.append({boardRadius, 10, spareColour(rules)});
        return;
    }
    const auto inner = [&](qsizetype index) { return index == 0 ? 0 : rings[index - 1].radius; };
    qsizetype widest = 0;
    for (qsizetype index = 1; index < rings.size(); ++index) {
        if (rings[index].radius - inner(index) >= rings[widest].radius - inner(widest))
            widest = index;
    }
    const int points =
        widest == 0 ? 2 * rings[0].points : (rings[widest - 1].points + rings[widest].points) / 2;
    const int radius = (inner(widest) + rings[widest].radius) / 2 / boardScale * boardScale;
    rings.insert(widest, {radius, std::clamp(points, 0, limits::ringPoints.most), spareColour(rules)});
}

void removeRing(DartsNumbers& rules, int index)
{
    if (!mayRemove(rules.rings, index, limits::rings))
        return;
    rules.rings.removeAt(index);
    rules.rings.last().radius = boardRadius;
}

void dragRing(DartsNumbers& rules, int index, double radius)
{
    const int least = (index == 0 ? 0 : qMax(0, rules.rings[index - 1].radius)) / boardScale + 1;
    const int most = (rules.rings[index + 1].radius - 1) / boardScale;
    if (least <= most)
        rules.rings[index].radius = std::clamp(qRound(radius), least, most) * boardScale;
}

RingsPage::RingsPage(OpenDocument& openDoc)
    : RulesPage(openDoc),
      m_rings(new RulesList(openDoc, ringsLayout(), "rings", tr("Rings, from the bull's eye outward")))
{
    m_rings->addRowButtons({limits::rings, tr("Add a ring"), tr("Remove the ring"),
                            [](Pack& pack) { addRing(dartsOf(pack)); },
                            [](Pack& pack, int row) { removeRing(dartsOf(pack), row); }});
    column().addWidget(
        secondaryLabel(tr("A dart lands anywhere in the square around the board. The outermost ring has the "
                          "radius 100. Drag the others, or type their radii.")));
    column().addWidget(m_rings);

    QLabel* miss = plainLabel({}, "missChance");
    QLabel* perThrow = plainLabel({}, "expectedPerThrow");
    QLabel* perGame = plainLabel({}, "expectedPerGame");
    auto* form = new QFormLayout;
    //: A field for how many darts a game has
    form->addRow(tr("Throws"), makeSpinBox(
                                   Place::in(dartsPart).at("throws"), limits::throws,
                                   [](const Pack& pack) { return dartsOf(pack).throws; },
                                   [](Pack& pack, int count) { dartsOf(pack).throws = count; }));
    form->addRow(tr("Chance of a miss"), miss);
    form->addRow(tr("Expected score of a throw"), perThrow);
    form->addRow(tr("Expected score of a game"), perGame);
    column().addLayout(form);
    column().addWidget(makeClassicButton());
    column().addStretch(1);

    auto* board = new BoardView;
    side().addWidget(board);
    bindToPack([=](const Pack& pack) {
        const DartsNumbers& rules = dartsOf(pack);
        const bool valid = errorsAmong(rules.check()).isEmpty();
        const auto points = [&](int throws) {
            return formatNumber(expectedPoints(rules) * throws, 2, typingLocale());
        };
        miss->setText(valid ? showPercent(missChance(rules), 2) : "–");
        perThrow->setText(valid ? points(1) : "–");
        perGame->setText(valid ? points(rules.throws) : "–");
        board->setRules(rules);
    });
    connect(board, &BoardView::grabbed, this, [this](int ring) {
        m_rings->reveal(Place::in(ringPart, ring).at("radius"));
        document().stopMerging();
    });
    connect(board, &BoardView::dragged, this, [this](int ring, double radius) {
        //: The name of an edit, after "Undo" or "Redo"
        document().editProperties({tr("dragging a ring"), Place::in(ringPart, ring).at("radius"), true},
                                  [&](Pack& pack) { dragRing(dartsOf(pack), ring, radius); });
    });
}

bool RingsPage::containsPlace(const Place& place) const
{
    return place.gamePart == &dartsPart || place.gamePart == &ringPart;
}

void RingsPage::reveal(const Place& place)
{
    if (!m_rings->reveal(place))
        focusControl(place.field);
}

} // namespace fairground
