#include "session/plan.h"

#include "games/doors/doors.h"
#include "games/millionaire/millionaire.h"
#include "questions/choice/option_order.h"

namespace fairground {
namespace {

QList<qint64> numbersOf(const DoorsRules& rules)
{
    QList<qint64> numbers;
    for (const Door& door : rules.doors)
        numbers += {door.value, openingStops(rules, door)};
    return numbers;
}

} // namespace

Pack withQuestions(Pack pack, const QList<int>& questions)
{
    const QList<Question> all = std::exchange(pack.questions, {});
    const QMap<QString, Picture> pictures = std::exchange(pack.pictures, {});
    const auto keepPicture = [&](const QString& id) {
        if (pictures.contains(id))
            pack.pictures.insert(id, pictures[id]);
    };
    for (const int index : questions) {
        pack.questions.append(all[index]);
        keepPicture(all[index].picture);
        for (const Option& option : all[index].options)
            keepPicture(option.picture);
    }
    return pack;
}

DoorsRules doorsForTeams(DoorsRules rules)
{
    if (numbersOf(rules) != numbersOf(classicDoors()))
        return rules;
    rules.lossCosts = false;
    const Amount sure = rules.doors.first().value;
    for (Door& door : rules.doors)
        door.value = sure * wheelStops / openingStops(rules, door);
    return rules;
}

MatchPlan planMatch(const MatchRules& rules, GameSetup setup)
{
    setup.players = rules.teamCount();
    Random random(setup.seed);
    Deal deal = dealRounds(setup, rules.rounds, random);
    QList<int> used;
    for (QList<int>* list : {&deal.turns, &deal.spares}) {
        for (int& question : *list) {
            if (!used.contains(question))
                used.append(question);
            question = static_cast<int>(used.indexOf(question));
        }
    }
    // In the plan's own copy, so that a saved match keeps its order when the word lists change.
    Pack pack = withQuestions(setup.pack, used);
    if (pack.millionaire.shuffleOptions)
        std::for_each(pack.questions.begin(), pack.questions.end(), prepareForShuffling);
    return {rules, pack, {}, deal, setup.seed, QDateTime::currentDateTime()};
}

Pack MatchPlan::packInPlay() const
{
    Pack played = pack;
    if (rules.game == u"doors")
        played.doors = doorsForTeams(pack.doors);
    played.millionaire.ladder = shortened(pack.millionaire.ladder, rules.rounds);
    return played;
}

int longestMatch(const QString& game, const Pack& pack)
{
    return game == u"millionaire" ? qMax(1, static_cast<int>(pack.millionaire.ladder.size())) : mostRounds;
}

int minutesFor(const MatchRules& rules)
{
    constexpr int thinking = 30;
    constexpr int readingAndVerdict = 20;
    constexpr int opening = 120;
    const int reward = rules.game == u"doors" ? 15 : 8;
    const int turn = (rules.seconds > 0 ? qMin(thinking, rules.seconds) : thinking) + readingAndVerdict +
                     reward + (rules.steals ? 6 : 0);
    const int minutes = (opening + turn * rules.rounds * rules.teamCount() + 30) / 60;
    return minutes < 15 ? minutes : (minutes + 2) / 5 * 5;
}

int fittedRounds(MatchRules rules, GameSetup setup)
{
    constexpr int goodMinutes = 30;
    constexpr int fewestGoodRounds = 3;
    setup.players = rules.teamCount();
    rules.rounds = qBound(1, static_cast<int>(setup.playable.size()) / setup.players,
                          longestMatch(rules.game, setup.pack));
    while (rules.rounds > fewestGoodRounds && minutesFor(rules) > goodMinutes)
        --rules.rounds;
    for (int rounds = rules.rounds; rounds >= qMax(fewestGoodRounds, rules.rounds - 2); --rounds) {
        Random random(0);
        if (isEven(setup.pack, dealRounds(setup, rounds, random).turns, setup.players))
            return rounds;
    }
    return rules.rounds;
}

} // namespace fairground
