#include "games/millionaire/millionaire.h"
#include "support/packs.h"
#include "support/suite.h"

#include <QtTest>

using namespace fairground;
using namespace fairground::test;

namespace {

QJsonObject shown(const Session& game)
{
    return replayState(game)["question"].toObject();
}

QString answer(Session& game, bool rightly)
{
    const int right = shown(game)["right"].toInt();
    return play(game, QString("answer %1").arg(rightly ? right : (right % 2) + 1));
}

/// Answers rightly up to `count` times, and returns the questions.
QStringList climb(Session& game, int count = 99)
{
    QStringList texts;
    while (texts.size() < count && !game.isOver()) {
        texts.append(shown(game)["text"].toString());
        if (!answer(game, true).isEmpty() || (!game.isOver() && !play(game, "next").isEmpty()))
            return {};
    }
    return texts;
}

QString initials(const QStringList& texts)
{
    QString letters;
    for (const QString& text : texts)
        letters += text.front();
    return letters;
}

std::unique_ptr<Session> gameOf(const Pack& pack, quint64 seed = 1)
{
    return start("millionaire", setupOf(pack, seed));
}

} // namespace

class MillionaireTest : public QObject {
    Q_OBJECT

private slots:
    void payoutTable()
    {
        const QList<int> pays{0,    100,  100,  100,    1000,   1000,   1000,
                              1000, 1000, 1000, 64'000, 64'000, 64'000, 64'000};
        for (int climbed = 0; climbed < pays.size(); ++climbed) {
            const auto game = gameOf(starterPack());
            QCOMPARE(climb(*game, climbed).size(), climbed);
            QCOMPARE(answer(*game, false), "");
            QVERIFY(game->isOver());
            QCOMPARE(game->seat().score, wholeUnits(pays[climbed]));
        }
    }

    void walkingKeepsTheLastStep()
    {
        const QList<int> keeps{0,    100,    200,    500,    1000,    2000,    4000,
                               8000, 16'000, 32'000, 64'000, 128'000, 250'000, 500'000};
        for (int climbed = 0; climbed < keeps.size(); ++climbed) {
            const auto game = gameOf(starterPack());
            climb(*game, climbed);
            QCOMPARE(play(*game, "walk"), "");
            QVERIFY(game->isOver());
            QCOMPARE(game->seat().score, wholeUnits(keeps[climbed]));
        }
    }

    void fourteenDifferentQuestionsFromEasyToHardWinTheMillion()
    {
        const auto game = gameOf(packOf(9, 9, 9));
        QStringList texts = climb(*game);
        QCOMPARE(initials(texts), "eeeeemmmmmhhhh");
        QCOMPARE(texts.removeDuplicates(), 0);
        QCOMPARE(game->seat().score, wholeUnits(1'000'000));
    }

    void theNearestDifficultyFillsIn()
    {
        QCOMPARE(initials(climb(*gameOf(packOf(2, 20, 1)))), "eemmmmmmmmmmmh");
    }

    void noQuestionReturnsBeforeTheRestHaveHadTheirTurn()
    {
        GameSetup setup = setupOf(packOf(15, 15, 12));
        QStringList texts;
        for (setup.seed = 0; setup.seed < 3; ++setup.seed) {
            const auto game = start("millionaire", setup);
            texts += climb(*game);
            for (const int asked : game->plan().deal.turns)
                setup.asked.append(idOf(game->pack().questions[asked]));
        }
        QCOMPARE(texts.size(), 42);
        QCOMPARE(texts.removeDuplicates(), 0);
    }

    void aSmallBankShortensTheLadderAndKeepsTheTopPrize()
    {
        for (int size = 1; size <= 14; ++size) {
            const auto game = gameOf(packOf(size));
            QCOMPARE(game->game().steps().size(), size);
            QCOMPARE(climb(*game).size(), size);
            QCOMPARE(game->seat().score, wholeUnits(1'000'000));
        }
    }

    void aPackCanKeepItsOwnOrder()
    {
        Pack pack = packOf(1, 1, 1);
        std::reverse(pack.questions.begin(), pack.questions.end());
        pack.shuffling().questions = pack.shuffling().options = false;
        const auto game = gameOf(pack);
        QCOMPARE(shown(*game)["options"].toArray(), QJsonArray({"right", "b", "c", "d"}));
        QCOMPARE(initials(climb(*game)), "hme");
    }

    void shufflingRespectsPinsAndLocks()
    {
        Pack pinned = packOf(1);
        choiceOf(pinned.questions[0]).options[3].pinned = true;
        Pack locked = packOf(1);
        choiceOf(locked.questions[0]).lockOrder = true;
        QSet<int> places;
        for (quint64 seed = 0; seed < 40; ++seed) {
            const QJsonObject asked = shown(*gameOf(pinned, seed));
            QCOMPARE(asked["options"].toArray().at(3).toString(), "d");
            QCOMPARE(asked["options"].toArray().at(asked["right"].toInt() - 1).toString(), "right");
            places.insert(asked["right"].toInt());
            QCOMPARE(shown(*gameOf(locked, seed))["options"].toArray(), QJsonArray({"right", "b", "c", "d"}));
        }
        QCOMPARE(places, QSet<int>({1, 2, 3}));
    }

    void fiftyLeavesTheRightOptionAndARandomWrongOneOnce()
    {
        Pack pack;
        pack.questions = {question("Six?", {"right", "b", "c", "d", "e", "f"})};
        pack.shuffling().options = false;
        QSet<QJsonArray> seen;
        for (quint64 seed = 0; seed < 60; ++seed) {
            const auto game = gameOf(pack, seed);
            QCOMPARE(play(*game, "fifty"), "");
            const QJsonArray removed = shown(*game)["removed"].toArray();
            QCOMPARE(removed.size(), 4);
            QVERIFY(!removed.contains(1));
            QVERIFY(play(*game, QString("answer %1").arg(removed[0].toInt()))
                        .contains(u"taken that option away"));
            QCOMPARE(play(*game, "fifty"), "That lifeline has been used.");
            seen.insert(removed);
        }
        QCOMPARE(seen.size(), 5);
    }

    void fiftyIsKeptOnTrueOrFalse()
    {
        Pack pack;
        pack.questions = {question("Two?", {"True", "False"}), question("Four?")};
        pack.shuffling().questions = false;
        const auto game = gameOf(pack);
        QCOMPARE(replayState(*game)["usable"].toArray(), QJsonArray{"search"});
        QVERIFY(play(*game, "fifty").contains(u"only two options"));
        climb(*game, 1);
        QCOMPARE(play(*game, "fifty"), "");
    }
};

FAIRGROUND_TEST(MillionaireTest)
#include "millionaire_test.moc"
