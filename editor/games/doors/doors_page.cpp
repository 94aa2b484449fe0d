#include "editor/games/doors/doors_page.h"

#include "editor/games/doors/doors_edits.h"
#include "editor/games/doors/doors_table.h"
#include "editor/games/doors/wheel_view.h"
#include "editor/games/rules_list.h"
#include "editor/widgets/parts.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace fairground {

DoorsPage::DoorsPage(OpenDocument& work)
    //: A heading
    : RulesPage(work), m_doors(new RulesList(work, doorsLayout(), "doors", tr("Doors"))),
      m_tokens(new RulesList(work, tokensLayout(), "tokens", tr("Tokens, from the least to the greatest")))
{
    m_doors->allow({limits::doors, tr("Add a door"), tr("Remove the door"),
                    [](Pack& pack) { addDoor(pack.games.of<DoorsNumbers>()); },
                    [](Pack& pack, int row) { removeDoor(pack.games.of<DoorsNumbers>(), row); }});
    m_tokens->allow({limits::tokens, tr("Add a token"), tr("Remove the token"),
                     [](Pack& pack) { addToken(pack.games.of<DoorsNumbers>()); },
                     [](Pack& pack, int row) { removeToken(pack.games.of<DoorsNumbers>(), row); }});
    column().addWidget(
        quietLabel(tr("The player picks a door and spins the wheel for a token. A token opens every door "
                      "that asks for it or for a lesser one.")));
    column().addWidget(m_doors);
    addBestBetNote();
    column().addWidget(m_tokens);
    addShareTotal();

    const Place rules = Place::in(doorsPart);
    QSpinBox* levels = makeCounter(
        rules.at("levels"), limits::levels,
        [](const Pack& pack) { return pack.games.of<DoorsNumbers>().levels; },
        [](Pack& pack, int count) { pack.games.of<DoorsNumbers>().levels = count; });
    levels->setToolTip(tr("Level 2 doubles each treasure, level 3 triples it, and so on"));
    //: A field for how many rounds the game has
    auto* label = new QLabel(tr("Levels"));
    label->setBuddy(levels);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(levels);
    row->addSpacing(ems(*this, 1));
    row->addWidget(makeSwitch(
        rules.at("lossCosts"), tr("A door that stays shut costs its treasure"),
        [](const Pack& pack) { return pack.games.of<DoorsNumbers>().lossCosts; },
        [](Pack& pack, bool on) { pack.games.of<DoorsNumbers>().lossCosts = on; }));
    row->addStretch();
    column().addLayout(row);
    column().addWidget(makeClassicButton());
    column().addStretch(1);

    auto* wheel = new WheelView;
    side().addWidget(wheel);
    follow([wheel](const Pack& pack) { wheel->present(pack.games.of<DoorsNumbers>()); });
}

void DoorsPage::addBestBetNote()
{
    QLabel* note = quietLabel({}, "bestBet");
    column().addWidget(note);
    follow([note](const Pack& pack) {
        const DoorsNumbers rules = withWholeWheel(pack.games.of<DoorsNumbers>());
        const int best = errorsAmong(rules.check()).isEmpty() ? bestBet(rules) : -1;
        note->setText(best < 0 ? tr("The expected value is what a door pays on average, at level 1.")
                               : tr("Door %L1 is always the best bet. For a real choice, bring the expected "
                                    "values closer together.")
                                     .arg(best + 1));
    });
}

void DoorsPage::addShareTotal()
{
    QLabel* total = plainLabel({}, "shareTotal");
    auto* mend = new QPushButton(tr("Scale to 100%"));
    mend->setObjectName("scaleShares");
    QSizePolicy keepsItsRoom = mend->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    mend->setSizePolicy(keepsItsRoom);
    auto* row = new QHBoxLayout;
    row->addWidget(total, 1);
    row->addWidget(mend);
    column().addLayout(row);
    follow([total, mend](const Pack& pack) {
        qint64 stops = 0;
        for (const Token& token : pack.games.of<DoorsNumbers>().tokens)
            stops += token.share;
        total->setText(
            tr("The shares add up to %1.")
                .arg(showPercent(static_cast<double>(stops) / wheelStops, stops % 10 == 0 ? 0 : 1)));
        mend->setVisible(withWholeWheel(pack.games.of<DoorsNumbers>()) != pack.games.of<DoorsNumbers>());
    });
    connect(mend, &QPushButton::clicked, this, [this] {
        //: The name of an edit, after "Undo" or "Redo"
        document().editHead({tr("scaling the shares"), Place::in(tokenPart, 0).at("share")}, [](Pack& pack) {
            pack.games.of<DoorsNumbers>() = withWholeWheel(pack.games.of<DoorsNumbers>());
        });
    });
}

bool DoorsPage::holds(const Place& place) const
{
    return place.gamePart == &doorsPart || place.gamePart == &doorPart || place.gamePart == &tokenPart;
}

void DoorsPage::reveal(const Place& place)
{
    if (place.gamePart == &doorsPart && place.field == u"tokens")
        m_tokens->reveal(Place::in(tokenPart, 0).at("share"));
    else if (!m_doors->reveal(place) && !m_tokens->reveal(place))
        focusControl(place.field);
}

} // namespace fairground
