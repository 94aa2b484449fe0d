#include "core/random.h"
#include "games/darts/darts.h"
#include "games/doors/doors.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

/// Sound numbers and questions of any allowed shape.
Pack anyPack(Random& random)
{
    Pack pack;
    pack.doors = {random.between(1, 10), random.below(2) == 0, {}, {}, {}};
    int left = wheelStops;
    for (int tokens = random.between(2, 6); tokens > 0; --tokens) {
        pack.doors.tokens.append({QString::number(tokens), tokens == 1 ? left : random.between(1, left / 2)});
        left -= pack.doors.tokens.last().share;
    }
    for (int doors = random.between(2, 6); doors > 0; --doors)
        pack.doors.doors.append(
            {random.between(1, 99'999), pack.doors.tokens[random.below(pack.doors.tokens.size())].id});

    pack.darts = {random.between(1, 20), {}, {}};
    for (int rings = random.between(3, 8), radius = boardRadius; rings > 0;
         --rings, radius -= random.between(1, 12'000))
        pack.darts.rings.prepend({radius, random.below(100), QString("#00000%1").arg(rings)});

    pack.millionaire.ladder.clear();
    for (int steps = random.between(3, 20), value = 1; steps > 0; --steps, value += random.between(1, 9999))
        pack.millionaire.ladder.append({value, random.below(4) == 0});
    for (int questions = random.between(1, 30); questions > 0; --questions)
        pack.questions.append(question(QString::number(questions),
                                       QString("a b c d e f g h").split(u' ').first(random.between(2, 8))));
    return pack;
}

Action anyAction(Random& random, const QJsonObject& state)
{
    static const QStringList lines =
        QString("door %1,keep,change %1,spin,next,throw,answer %1,fifty,search,spin %1,door,").split(u',');
    if (random.below(60) == 0)
        return Action::parse(random.below(2) == 0 ? "quit" : "walk");
    if (state.contains("question") && random.below(2) == 0)
        return {"answer", state["question"].toObject()["right"].toInt()};
    return Action::parse(
        QString(lines[random.below(lines.size())]).replace("%1", QString::number(random.between(-1, 9))));
}

/// Within four and a half standard deviations.
bool fits(int count, int trials, double chance)
{
    return qAbs(count - trials * chance) <= 4.5 * std::sqrt(trials * chance * (1 - chance)) + 1;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void doorsOpenAsOftenAsTheOddsSay()
    {
        Random random(1);
        for (const Pack& pack : {Pack(), anyPack(random), anyPack(random)}) {
            GameSetup setup = setupOf(pack);
            for (int door = 0; door < pack.doors.doors.size(); ++door) {
                constexpr int trials = 4000;
                int wins = 0;
                for (int trial = 0; trial < trials; ++trial, ++setup.seed) {
                    const auto game = start("doors", setup);
                    QCOMPARE(play(*game, QString("door %1, keep, spin").arg(door + 1)), "");
                    wins += game->score() > 0 ? 1 : 0;
                }
                QVERIFY(fits(wins, trials, openingStops(pack.doors, pack.doors.doors[door]) / 1000.0));
            }
        }
    }

    void dartsLandAsOftenAsTheOddsSay()
    {
        Random random(2);
        for (Pack pack : {Pack(), anyPack(random), anyPack(random)}) {
            constexpr int games = 500;
            pack.darts.throws = 100;
            QList<int> counts(pack.darts.rings.size() + 1, 0);
            for (quint64 seed = 0; seed < games; ++seed) {
                const auto game = start("darts", setupOf(pack, seed));
                while (!game->over())
                    QVERIFY(!game->apply({"throw"}));
                for (const auto& dart : game->state()["darts"].toArray())
                    ++counts[dart.toObject()["ring"].toInt()];
            }
            QVERIFY(fits(counts[0], games * 100, missChance(pack.darts)));
            for (int ring = 0; ring < pack.darts.rings.size(); ++ring)
                QVERIFY(fits(counts[ring + 1], games * 100, ringChance(pack.darts, ring)));
        }
    }

    /// A refusal changes nothing, not even later draws; and every game comes to an end.
    void noSequenceOfActionsBreaksAGame()
    {
        Random random(3);
        for (quint64 seed = 0; seed < 120; ++seed) {
            const GameKind& kind = gameKinds()[static_cast<int>(seed) % gameKinds().size()];
            const GameSetup setup = setupOf(anyPack(random), seed, random.between(1, 3));
            QCOMPARE(describe(obstacles(kind, setup)), "");
            const auto pestered = kind.start(setup);
            const auto reducedMotion = kind.start(setup);
            QJsonObject expected = reducedMotion->state();
            for (int turn = 0; turn < 20'000 && !pestered->over(); ++turn) {
                const Action action = anyAction(random, expected);
                if (!pestered->apply(action)) {
                    QVERIFY(!reducedMotion->apply(action));
                    expected = reducedMotion->state();
                }
                QCOMPARE(pestered->state(), expected);
            }
            QVERIFY(pestered->over());
            QVERIFY(pestered->apply(anyAction(random, expected)).has_value());
        }
    }
};

FAIRGROUND_TEST(PropertiesTest)
#include "properties_test.moc"
