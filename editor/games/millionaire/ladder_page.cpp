#include "editor/games/millionaire/ladder_page.h"

#include "editor/games/millionaire/ladder_edits.h"
#include "editor/games/millionaire/ladder_supply.h"
#include "editor/games/millionaire/ladder_table.h"
#include "editor/games/rules_list.h"
#include "editor/widgets/parts.h"
#include "games/game_rules.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace fairground {

LadderPage::LadderPage(OpenDocument& work)
    //: A heading over the ladder's prizes
    : RulesPage(work), m_steps(new RulesList(work, ladderLayout(), "steps", tr("Steps")))
{
    m_steps->allow({limits::steps, tr("Add a step"), tr("Remove the step"),
                    [](Pack& pack) {
                        resizeLadder(pack.games.of<MillionaireNumbers>().ladder,
                                     static_cast<int>(pack.games.of<MillionaireNumbers>().ladder.size()) + 1);
                    },
                    [](Pack& pack, int row) { pack.games.of<MillionaireNumbers>().ladder.removeAt(row); }});
    column().addWidget(m_steps);
    column().addStretch(1);

    const Place rules = Place::in(millionairePart);
    QSpinBox* steps = makeCounter(
        rules.at("ladder"), limits::steps,
        [](const Pack& pack) { return static_cast<int>(pack.games.of<MillionaireNumbers>().ladder.size()); },
        [](Pack& pack, int count) { resizeLadder(pack.games.of<MillionaireNumbers>().ladder, count); });
    auto* counter = new QFormLayout;
    counter->addRow(tr("Number of steps"), steps);
    //: A heading
    side().addWidget(heading(tr("The game")));
    side().addLayout(counter);
    side().addWidget(makeSwitch(
        rules.at("shuffleQuestions"), tr("Draw questions at random, from easy to hard"),
        [](const Pack& pack) { return pack.shuffling().questions; },
        [](Pack& pack, bool on) { pack.shuffling().questions = on; }));
    side().addWidget(makeSwitch(
        rules.at("shuffleOptions"), tr("Shuffle the options"),
        [](const Pack& pack) { return pack.shuffling().options; },
        [](Pack& pack, bool on) { pack.shuffling().options = on; }));

    side().addSpacing(ems(*this, 0.6));
    //: A heading
    side().addWidget(heading(tr("Lifelines")));
    const auto addLifeline = [&](const QString& id, const QString& text) {
        side().addWidget(makeSwitch(
            rules.at(id + "Lifeline"), text,
            [id](const Pack& pack) { return pack.games.of<MillionaireNumbers>().lifelines.contains(id); },
            [id](Pack& pack, bool on) {
                QStringList& lifelines = pack.games.of<MillionaireNumbers>().lifelines;
                lifelines.removeAll(id);
                if (on)
                    lifelines.insert(id == nameOf(Lifeline::Fifty) ? 0 : lifelines.size(), id);
            }));
    };
    //: The lifeline that leaves two options
    addLifeline(nameOf(Lifeline::Fifty), tr("50-50"));
    addLifeline(nameOf(Lifeline::Search), tr("Ask Google, or a hint"));

    side().addSpacing(ems(*this, 0.6));
    side().addWidget(heading(tr("Questions for each part of the ladder")));
    side().addWidget(new LadderSupply(work, Qt::Vertical));
    side().addSpacing(ems(*this, 0.6));
    side().addWidget(makeClassicButton());
    side().addStretch(1);
}

bool LadderPage::holds(const Place& place) const
{
    return place.gamePart == &millionairePart || place.gamePart == &stepPart;
}

void LadderPage::reveal(const Place& place)
{
    if (!m_steps->reveal(place))
        focusControl(place.field == u"lifelines" ? "fiftyLifeline" : place.field);
}

} // namespace fairground
