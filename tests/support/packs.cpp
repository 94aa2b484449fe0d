#include "support/packs.h"

#include "core/pack_file.h"
#include "core/random.h"
#include "core/validation.h"

namespace fairground::test {

Pack starterPack()
{
    return loadPack(starterPackPath).pack.value_or(Pack());
}

Question question(const QString& text, const QStringList& options)
{
    Question made;
    made.text = {text};
    for (const QString& option : options)
        made.options.append({{option}, made.options.isEmpty()});
    return made;
}

Pack packOf(int easy, int medium, int hard)
{
    Pack pack;
    pack.title = {"Test pack"};
    const std::array counts{easy, medium, hard};
    for (size_t level = 0; level < counts.size(); ++level) {
        for (int number = 1; number <= counts.at(level); ++number) {
            pack.questions.append(question(QString("%1 %2").arg(difficultyNames.at(level)).arg(number)));
            pack.questions.last().difficulty = static_cast<Difficulty>(level);
        }
    }
    return pack;
}

GameSetup setupOf(const Pack& pack, quint64 seed, int players)
{
    return {pack, validate(pack).playable, seed, players};
}

std::unique_ptr<Game> start(const QString& game, const GameSetup& setup)
{
    return findGameKind(game)->start(setup);
}

QString play(Game& game, const QString& actions)
{
    for (const QString& line : actions.split(u',')) {
        if (const Refusal refusal = game.apply(Action::parse(line)))
            return *refusal;
    }
    return {};
}

quint64 seedThatSpins(const QList<int>& stops)
{
    for (quint64 seed = 0;; ++seed) {
        Random random(seed);
        if (std::all_of(stops.begin(), stops.end(),
                        [&](int stop) { return random.between(1, wheelStops) == stop; }))
            return seed;
    }
}

QString describe(const Problems& problems)
{
    QStringList lines;
    for (const Problem& problem : problems)
        lines.append(problem.describe());
    return lines.join(u'\n');
}

} // namespace fairground::test
