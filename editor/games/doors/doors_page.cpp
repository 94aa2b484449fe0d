#include "editor/games/doors/doors_page.h"

#include "editor/document/rules_edits.h"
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
                    [](Pack& pack) { addDoor(pack.doors); },
                    [](Pack& pack, int row) { removeDoor(pack.doors, row); }});
    m_tokens->allow({limits::tokens, tr("Add a token"), tr("Remove the token"),
                     [](Pack& pack) { addToken(pack.doors); },
                     [](Pack& pack, int row) { removeToken(pack.doors, row); }});
    column().addWidget(
        quietLabel(tr("The player picks a door and spins the wheel for a token. A token opens every door "
                      "that asks for it or for a lesser one.")));
    column().addWidget(m_doors);
    addBestBetNote();
    column().addWidget(m_tokens);
    addShareTotal();

    const Place rules{Place::Part::Doors};
    QSpinBox* levels = makeCounter(
        rules.at("levels"), limits::levels, [](const Pack& pack) { return pack.doors.levels; },
        [](Pack& pack, int count) { pack.doors.levels = count; });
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
        [](const Pack& pack) { return pack.doors.lossCosts; },
        [](Pack& pack, bool on) { pack.doors.lossCosts = on; }));
    row->addStretch();
    column().addLayout(row);
    column().addWidget(
        makeClassicButton(Place::Part::Doors, [](Pack& pack) { pack.doors = classicDoors(); }));
    column().addStretch(1);

    auto* wheel = new WheelView;
    side().addWidget(wheel);
    follow([wheel](const Pack& pack) { wheel->present(pack.doors); });
}

void DoorsPage::addBestBetNote()
{
    QLabel* note = quietLabel({}, "bestBet");
    column().addWidget(note);
    follow([note](const Pack& pack) {
        const DoorsRules rules = withWholeWheel(pack.doors);
        const int best = errorsAmong(validateDoors(rules)).isEmpty() ? bestBet(rules) : -1;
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
        for (const Token& token : pack.doors.tokens)
            stops += token.share;
        total->setText(
            tr("The shares add up to %1.")
                .arg(showPercent(static_cast<double>(stops) / wheelStops, stops % 10 == 0 ? 0 : 1)));
        mend->setVisible(withWholeWheel(pack.doors) != pack.doors);
    });
    connect(mend, &QPushButton::clicked, this, [this] {
        //: The name of an edit, after "Undo" or "Redo"
        document().editHead({tr("scaling the shares"), {Place::Part::Token, 0, -1, "share"}},
                            [](Pack& pack) { pack.doors = withWholeWheel(pack.doors); });
    });
}

bool DoorsPage::holds(const Place& place) const
{
    return place.part == Place::Part::Doors || place.part == Place::Part::Door ||
           place.part == Place::Part::Token;
}

void DoorsPage::reveal(const Place& place)
{
    if (place.part == Place::Part::Doors && place.field == u"tokens")
        m_tokens->reveal({Place::Part::Token, 0, -1, "share"});
    else if (!m_doors->reveal(place) && !m_tokens->reveal(place))
        focusControl(place.field);
}

} // namespace fairground
