#include "editor/games/millionaire/ladder_page.h"

#include "editor/games/millionaire/ladder_question_counts.h"
#include "editor/games/rules_columns.h"
#include "editor/games/rules_list.h"
#include "editor/widgets/widget_helpers.h"
#include "games/game_rules.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace fairground {
namespace {

auto& millionaireOf(auto& pack)
{
    return pack.games.template of<MillionaireNumbers>();
}

RulesColumns ladderColumns(const QString& /*translation*/)
{
    RulesColumns columns{
        amountColumn(
            //: A column of a table of a game's numbers
            Rules::tr("Prize"),
            [](auto& pack, int row) -> auto& { return millionaireOf(pack).ladder[row].value; }),
        storedColumn(
            //: A column: whether this prize is kept after a wrong answer
            RulesColumn::Kind::Check, Rules::tr("Safe step"), "safe",
            [](auto& pack, int row) -> auto& { return millionaireOf(pack).ladder[row].safe; }),
        resultColumn(Rules::tr("A wrong answer pays"),
                     [](const Pack& pack, int row) {
                         return typedAmount(pack, safeAmount(millionaireOf(pack).ladder, row));
                     }),
        //: A column of a table of a game's numbers
        resultColumn(Rules::tr("Question"), [](const Pack& pack, int row) {
            const int steps = static_cast<int>(millionaireOf(pack).ladder.size());
            return pack.shuffling().questions
                       ? difficultyChoices()[difficultyChoice(difficultyAt(row, steps))]
                       : QLocale().toString(row + 1);
        })};
    columns[1].shown = [](const Pack& pack, int row) {
        //: Of a step of the ladder, beside its check box
        return millionaireOf(pack).ladder[row].safe ? Rules::tr("Safe") : QString();
    };
    return columns;
}

RulesLayout ladderLayout()
{
    return {stepPart, [](const Pack& pack) { return millionaireOf(pack).ladder.size(); }, ladderColumns};
}

} // namespace

void resizeLadder(Ladder& ladder, int steps)
{
    ladder.resize(qMin(ladder.size(), qsizetype{steps}));
    while (ladder.size() < steps) {
        const Amount doubled = ladder.isEmpty() ? wholeUnits(100) : 2 * ladder.last().value;
        ladder.append(Step{std::clamp(doubled, Amount{1}, wholeUnits(limits::amount))});
    }
}

LadderPage::LadderPage(OpenDocument& openDoc)
    //: A heading over the ladder's prizes
    : RulesPage(openDoc), m_steps(new RulesList(openDoc, ladderLayout(), "steps", tr("Steps")))
{
    m_steps->addRowButtons({limits::steps, tr("Add a step"), tr("Remove the step"),
                            [](Pack& pack) {
                                resizeLadder(millionaireOf(pack).ladder,
                                             static_cast<int>(millionaireOf(pack).ladder.size()) + 1);
                            },
                            [](Pack& pack, int row) { millionaireOf(pack).ladder.removeAt(row); }});
    column().addWidget(m_steps);
    column().addStretch(1);

    const Place rules = Place::in(millionairePart);
    QSpinBox* steps = makeSpinBox(
        rules.at("ladder"), limits::steps,
        [](const Pack& pack) { return static_cast<int>(millionaireOf(pack).ladder.size()); },
        [](Pack& pack, int count) { resizeLadder(millionaireOf(pack).ladder, count); });
    auto* counter = new QFormLayout;
    counter->addRow(tr("Number of steps"), steps);
    //: A heading
    side().addWidget(heading(tr("The game")));
    side().addLayout(counter);
    side().addWidget(makeCheckBox(
        rules.at("shuffleQuestions"), tr("Draw questions at random, from easy to hard"),
        [](const Pack& pack) { return pack.shuffling().questions; },
        [](Pack& pack, bool on) { pack.shuffling().questions = on; }));
    side().addWidget(makeCheckBox(
        rules.at("shuffleOptions"), tr("Shuffle the options"),
        [](const Pack& pack) { return pack.shuffling().options; },
        [](Pack& pack, bool on) { pack.shuffling().options = on; }));

    side().addSpacing(ems(*this, 0.6));
    //: A heading
    side().addWidget(heading(tr("Lifelines")));
    const auto addLifeline = [&](const QString& id, const QString& text) {
        side().addWidget(makeCheckBox(
            rules.at(id + "Lifeline"), text,
            [id](const Pack& pack) { return millionaireOf(pack).lifelines.contains(id); },
            [id](Pack& pack, bool on) {
                QStringList& lifelines = millionaireOf(pack).lifelines;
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
    side().addWidget(new LadderQuestionCounts(openDoc, Qt::Vertical));
    side().addSpacing(ems(*this, 0.6));
    side().addWidget(makeClassicButton());
    side().addStretch(1);
}

bool LadderPage::containsPlace(const Place& place) const
{
    return place.gamePart == &millionairePart || place.gamePart == &stepPart;
}

void LadderPage::reveal(const Place& place)
{
    if (!m_steps->reveal(place))
        focusControl(place.field == u"lifelines" ? "fiftyLifeline" : place.field);
}

} // namespace fairground
