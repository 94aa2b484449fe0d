#include "editor/games/millionaire/ladder_question_counts.h"

#include "editor/models/names.h"
#include "editor/widgets/widget_helpers.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fairground {

LadderQuestionCounts::LadderQuestionCounts(OpenDocument& openDoc, Qt::Orientation direction)
    : m_openDoc(openDoc), m_separator(direction == Qt::Vertical ? "\n" : "   ·   "),
      m_parts(plainLabel({}, "supplyParts")), m_status(secondaryLabel({}, "supplyVerdict"))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(ems(*this, 0.15));
    layout->addWidget(m_parts);
    layout->addWidget(m_status);
    connect(&openDoc.validator, &BackgroundValidator::changed, this, &LadderQuestionCounts::refresh);
    refresh();
}

void LadderQuestionCounts::refresh()
{
    const PackSummary& summary = m_openDoc.validator.latest();
    const auto& rules = m_openDoc.document.properties().games.of<MillionaireNumbers>();
    const int steps = static_cast<int>(rules.ladder.size());
    QStringList parts;
    bool borrows = false;
    for (int first = 0, end = 0; first < steps; first = end) {
        const Difficulty difficulty = difficultyAt(first, steps);
        while (end < steps && difficultyAt(end, steps) == difficulty)
            ++end;
        const int available = summary.countByDifficulty.at(static_cast<size_t>(difficulty));
        const int needed = end - first;
        borrows = borrows || available < needed;
        const QString name = difficultyChoices()[difficultyChoice(difficulty)];
        const QString range = needed == 1 ? QLocale().toString(end)
                                          : QLocale().toString(first + 1) + u'–' + QLocale().toString(end);
        //: %1 is a difficulty, and %2 the numbers of its steps of the ladder: "Easy (1–5): 12 questions"
        parts.append(tr("%1 (%2): %Ln question(s)", nullptr, available).arg(name, range));
    }
    if (summary.unrated > 0)
        parts.append(tr("Not rated, so medium: %L1").arg(summary.unrated));
    m_parts->setText(rules.shuffling.questions ? parts.join(m_separator)
                                               : tr("The questions are asked in the table's order."));

    const int playable = summary.playable;
    const int missing = steps - playable;
    if (missing > 0)
        m_status->setText(
            tr("The whole ladder takes %Ln more question(s). Until then it is shorter.", nullptr, missing));
    else if (borrows && rules.shuffling.questions)
        m_status->setText(tr("%Ln question(s) ready. A part that has too few borrows from the nearest.",
                             nullptr, playable));
    else
        //: How many can be played
        m_status->setText(tr("%Ln question(s) ready.", nullptr, playable));
}

} // namespace fairground
