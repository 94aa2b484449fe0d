#include "games/millionaire/millionaire.h"

#include "games/millionaire/millionaire_game.h"
#include "pack/validation.h"

#include <QJsonArray>

namespace fairground {
namespace {

struct Millionaire {
    Q_DECLARE_TR_FUNCTIONS(Millionaire)
};

/// The ladder that a game of this pack really has. With no questions it is the whole one.
Ladder ladderInPlay(const Pack& pack)
{
    const qsizetype questions = validate(pack).playable.size();
    return questions == 0 ? pack.millionaire.ladder : shortened(pack.millionaire.ladder, questions);
}

QJsonObject odds(const Pack& pack)
{
    const Ladder ladder = ladderInPlay(pack);
    QJsonArray steps;
    for (int index = 0; index < ladder.size(); ++index) {
        steps.append(QJsonObject{{"step", index + 1},
                                 {"value", inUnits(ladder[index].value)},
                                 {"safe", ladder[index].safe},
                                 {"wrongPays", inUnits(safeAmount(ladder, index))}});
    }
    return {{"steps", steps}};
}

QStringList describeOdds(const Pack& pack)
{
    const Ladder ladder = ladderInPlay(pack);
    const auto money = [&](Amount amount) { return formatAmount(amount, pack.currency, Cents::WhenNeeded); };
    QStringList lines;
    for (int index = 0; index < ladder.size(); ++index) {
        lines.append(Millionaire::tr("Question %1: right wins %2, wrong pays %3")
                         .arg(QLocale().toString(index + 1), money(ladder[index].value),
                              money(safeAmount(ladder, index))));
    }
    return lines;
}

} // namespace

Amount safeAmount(const Ladder& ladder, int climbed)
{
    for (int index = climbed - 1; index >= 0; --index) {
        if (ladder[index].safe)
            return ladder[index].value;
    }
    return 0;
}

Ladder shortened(const Ladder& ladder, qsizetype steps)
{
    if (steps >= ladder.size())
        return ladder;
    const qsizetype top = ladder.size() - 1;
    Ladder kept;
    qsizetype next = 0;
    for (qsizetype step = 0; step < steps; ++step) {
        const qsizetype source = steps == 1 ? top : step * top / (steps - 1);
        Step& added = kept.emplace_back(ladder[source]);
        for (; next <= source; ++next)
            added.safe = added.safe || (ladder[next].safe && source != top);
    }
    return kept;
}

GameKind millionaireKind()
{
    return {.id = "millionaire",
            //: The name of a game. Do not use the title of a television show
            .title = [] { return Millionaire::tr("Millionaire"); },
            .start = [](const GameSetup& setup) -> std::unique_ptr<Game> {
                return std::make_unique<MillionaireGame>(setup);
            },
            .check = [](const Pack& pack) { return validateMillionaire(pack.millionaire); },
            .useClassicNumbers = [](Pack& pack) { pack.millionaire.ladder = classicMillionaire().ladder; },
            .needsQuestions = true,
            .odds = odds,
            .describeOdds = describeOdds};
}

} // namespace fairground
