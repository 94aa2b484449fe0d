#include "support/matches.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

class DealTest : public QObject {
    Q_OBJECT

private slots:
    void anyBankIsDealtEvenlyAndRepeatsOnlyWhenItMust()
    {
        Random random(7);
        for (int run = 0; run < 300; ++run) {
            const QList<int> bank{random.below(25), random.below(25), random.between(1, 25)};
            const Pack pack = packOf(bank[0], bank[1], bank[2]);
            const int teams = random.between(2, 8);
            const int rounds = random.between(1, 10);
            const Deal deal = dealRounds(setupOf(pack), teams, rounds, random);
            QCOMPARE(deal.turns.size(), rounds * teams);
            const QSet<int> dealt(deal.turns.begin(), deal.turns.end());
            QVERIFY(std::none_of(deal.spares.begin(), deal.spares.end(),
                                 [&](int one) { return dealt.contains(one); }));
            if (deal.turns.size() > pack.questions.size())
                continue;
            QCOMPARE(dealt.size(), deal.turns.size());

            QList<int> sums(teams, 0);
            for (int turn = 0; turn < deal.turns.size(); ++turn)
                sums[turn % teams] += hardness(pack.questions[deal.turns[turn]]);
            const auto [least, most] = std::minmax_element(sums.begin(), sums.end());
            const bool wholeRoundsSuffice = bank[0] / teams + bank[1] / teams + bank[2] / teams >= rounds;
            QVERIFY(*most - *least <= (wholeRoundsSuffice ? 0 : 2));
            QCOMPARE(isEven(pack, deal.turns, teams), *most == *least);
        }
    }

    void twentyQuestionsGiveSixTeamsThreeRoundsFromEasyToHard()
    {
        const Pack pack = packOf(7, 7, 6);
        MatchRules rules{.teams = resized({}, 6)};
        rules.rounds = fittedRounds(rules, setupOf(pack));
        QCOMPARE(rules.rounds, 3);
        QCOMPARE(minutesFor(rules), 20);
        const SessionPlan plan = planOf(pack, rules);
        for (int turn = 0; turn < 18; ++turn)
            QCOMPARE(hardness(plan.pack.questions[plan.deal.turns[turn]]), turn / 6);
        QCOMPARE(plan.deal.spares.size(), 2);
        QCOMPARE(Session(plan).game().steps().size(), 3);
        QCOMPARE(Session(plan).game().steps().last(), wholeUnits(1'000'000));
    }

    void aLargeBankFillsAboutHalfAnHour()
    {
        MatchRules rules{.game = "darts", .teams = resized({}, 4)};
        rules.rounds = fittedRounds(rules, setupOf(packOf(99, 99, 99)));
        QCOMPARE(minutesFor(rules), 30);
    }

    void aPacksOwnOrderIsKept()
    {
        Pack pack = packOf(3, 0, 3);
        pack.shuffling().questions = false;
        QCOMPARE(planOf(pack, {.teams = resized({}, 2), .rounds = 3}).pack.questions, pack.questions);
    }

    void thePlanCarriesOnlyThePicturesThatItShows()
    {
        Pack pack = packOf(2);
        pack.pictures = {{"a", {"1"}}, {"b", {"2"}}, {"c", {"3"}}};
        pack.questions[0].picture = "a";
        choiceOf(pack.questions[1]).options[1].picture = "c";
        QCOMPARE(withQuestions(pack, {1}).pictures.keys(), QStringList{"c"});
    }
};

FAIRGROUND_TEST(DealTest)
#include "deal_test.moc"
