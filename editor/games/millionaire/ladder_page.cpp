#include "editor/games/millionaire/ladder_page.h"

#include "editor/document/rules_edits.h"
#include "editor/games/millionaire/ladder_supply.h"
#include "editor/games/rules_list.h"
#include "editor/widgets/parts.h"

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
                        resizeLadder(pack.millionaire.ladder,
                                     static_cast<int>(pack.millionaire.ladder.size()) + 1);
                    },
                    [](Pack& pack, int row) { pack.millionaire.ladder.removeAt(row); }});
    column().addWidget(m_steps);
    column().addStretch(1);

    const Place rules{Place::Part::Millionaire};
    QSpinBox* steps = makeCounter(
        rules.at("ladder"), limits::steps,
        [](const Pack& pack) { return static_cast<int>(pack.millionaire.ladder.size()); },
        [](Pack& pack, int count) { resizeLadder(pack.millionaire.ladder, count); });
    auto* counter = new QFormLayout;
    counter->addRow(tr("Number of steps"), steps);
    //: A heading
    side().addWidget(heading(tr("The game")));
    side().addLayout(counter);
    side().addWidget(makeSwitch(
        rules.at("shuffleQuestions"), tr("Draw questions at random, from easy to hard"),
        [](const Pack& pack) { return pack.millionaire.shuffleQuestions; },
        [](Pack& pack, bool on) { pack.millionaire.shuffleQuestions = on; }));
    side().addWidget(makeSwitch(
        rules.at("shuffleOptions"), tr("Shuffle the options"),
        [](const Pack& pack) { return pack.millionaire.shuffleOptions; },
        [](Pack& pack, bool on) { pack.millionaire.shuffleOptions = on; }));

    side().addSpacing(ems(*this, 0.6));
    //: A heading
    side().addWidget(heading(tr("Lifelines")));
    const auto addLifeline = [&](const QString& id, const QString& text) {
        side().addWidget(makeSwitch(
            rules.at(id + "Lifeline"), text,
            [id](const Pack& pack) { return pack.millionaire.lifelines.contains(id); },
            [id](Pack& pack, bool on) {
                QStringList& lifelines = pack.millionaire.lifelines;
                lifelines.removeAll(id);
                if (on)
                    lifelines.insert(id == fiftyLifeline ? 0 : lifelines.size(), id);
            }));
    };
    //: The lifeline that leaves two options
    addLifeline(fiftyLifeline, tr("50-50"));
    addLifeline(searchLifeline, tr("Ask Google, or a hint"));

    side().addSpacing(ems(*this, 0.6));
    side().addWidget(heading(tr("Questions for each part of the ladder")));
    side().addWidget(new LadderSupply(work, Qt::Vertical));
    side().addSpacing(ems(*this, 0.6));
    side().addWidget(makeClassicButton(
        Place::Part::Millionaire, [](Pack& pack) { pack.millionaire.ladder = classicMillionaire().ladder; }));
    side().addStretch(1);
}

bool LadderPage::holds(const Place& place) const
{
    return place.part == Place::Part::Millionaire || place.part == Place::Part::Step;
}

void LadderPage::reveal(const Place& place)
{
    if (!m_steps->reveal(place))
        focusControl(place.field == u"lifelines" ? "fiftyLifeline" : place.field);
}

} // namespace fairground
