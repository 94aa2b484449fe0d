#include "support/packs.h"

#include "core/random.h"
#include "pack/pack_file.h"
#include "pack/validation.h"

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

Pack largestPack()
{
    Pack pack = packOf(20);
    pack.currency = "EUR";
    pack.doors = {10, true, {}, {}, {}};
    for (const int share : {400, 250, 200, 100, 45, 5}) {
        const QString id = QString::number(share);
        pack.doors.tokens.append({id, share, {"Golden ticket " + id}});
        pack.doors.doors.append({wholeUnits(5'000'000 / share), id, {"The dragon's cave"}});
    }
    pack.darts = {100, {}, {}};
    for (const int radius : {4, 12, 16, 35, 50, 70, 94, 100})
        pack.darts.rings.append(
            {radius * boardScale, 4000 / radius, QString("#%1%1a0").arg(radius - 1, 2, 10, QChar(u'0'))});
    pack.millionaire.ladder.clear();
    for (int step = 0; step < 20; ++step)
        pack.millionaire.ladder.append({wholeUnits(qint64{1000} << step), step % 5 == 4});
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
