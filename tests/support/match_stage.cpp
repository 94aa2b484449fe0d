#include "support/match_stage.h"

#include <QApplication>

namespace fairground::test {

Classroom& classroomOf(Stage& stage)
{
    return *stage.app().findChild<Classroom*>();
}

HostWindow* hostWindow()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* host = qobject_cast<HostWindow*>(window); host && host->isVisible())
            return host;
    }
    return nullptr;
}

void startMatch(Stage& stage, const MatchRules& rules)
{
    Lineup& lineup = *classroomOf(stage).lineup();
    lineup.prepare();
    const QJsonObject choices = writeRules(rules);
    for (const QString& key : choices.keys())
        lineup.choose(key, choices[key].toVariant());
    classroomOf(stage).start();
    stage.layOut();
    stage.skip();
}

int rightOption(const Stage& stage)
{
    return stage.state()["question"].toObject()["right"].toInt();
}

int wrongOption(const Stage& stage)
{
    const QJsonObject state = stage.state();
    int option = 1;
    while (option == rightOption(stage) || state["missed"] == option ||
           state["question"]["removed"].toArray().contains(option))
        ++option;
    return option;
}

void clickAndSkip(Stage& stage, const QString& name)
{
    stage.click(name);
    stage.skip();
}

void answerWith(Stage& stage, int option)
{
    clickAndSkip(stage, "option" + QString::number(option));
}

void takeReward(Stage& stage)
{
    const Match& match = stage.app().fair().lesson()->match();
    const bool doors = match.plays("doors");
    if (!match.turn().right || match.plays("millionaire"))
        return;
    clickAndSkip(stage, "next");
    if (doors)
        clickAndSkip(stage, "door1");
}

} // namespace fairground::test
