#include "games/millionaire/millionaire.h"

#include <QJsonArray>

namespace fairground {
namespace {

struct Millionaire {
    Q_DECLARE_TR_FUNCTIONS(Millionaire)
};

} // namespace

GameKind MillionaireNumbers::kind()
{
    return {.id = "millionaire",
            .section = &millionairePart,
            //: The name of a game. Do not use the title of a television show
            .title = [] { return Millionaire::tr("Millionaire"); },
            .stopVerb = "walk",
            .asksQuestions = true,
            .allowsKnockout = true};
}

Odds MillionaireNumbers::odds(const QString& currency, int questions) const
{
    const Ladder played = questions == 0 ? ladder : shortened(ladder, questions);
    const auto money = [&](Amount amount) { return formatAmount(amount, currency, Cents::WhenNeeded); };
    QJsonArray steps;
    QStringList lines;
    for (int index = 0; index < played.size(); ++index) {
        const Amount safe = safeAmount(played, index);
        steps.append(QJsonObject{{"step", index + 1},
                                 {"value", inUnits(played[index].value)},
                                 {"safe", played[index].safe},
                                 {"wrongPays", inUnits(safe)}});
        lines.append(Millionaire::tr("Question %1: right wins %2, wrong pays %3")
                         .arg(QLocale().toString(index + 1), money(played[index].value), money(safe)));
    }
    return {{{"steps", steps}}, lines};
}

Ladder classicLadder()
{
    Ladder ladder;
    for (const int value : {100, 200, 500, 1'000, 2'000, 4'000, 8'000, 16'000, 32'000, 64'000, 128'000,
                            250'000, 500'000, 1'000'000})
        ladder.append({wholeUnits(value), value == 100 || value == 1'000 || value == 64'000});
    return ladder;
}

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

} // namespace fairground
