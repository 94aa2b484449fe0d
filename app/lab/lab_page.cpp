#include "lab/lab_page.h"

#include "classes/report.h"

namespace fairground {

QString LabPage::tab() const
{
    const std::array tabs{//: A page of the probability lab: what the wheel gives
                          tr("Tokens"),
                          //: A page of the probability lab
                          tr("Doors"),
                          //: A page of the probability lab
                          tr("Whole games"),
                          //: A page of the probability lab: the average total of a game
                          tr("Average total"),
                          //: A page of the probability lab: those of the dartboard
                          tr("Rings"),
                          //: A page of the probability lab
                          tr("Average points"),
                          //: A page of the probability lab
                          tr("Estimate of π")};
    return tabs.at(static_cast<size_t>(kind));
}

QString LabPage::title() const
{
    const std::array titles{
        tr("How often does each token come up?"), tr("What does each door pay on average?"),
        tr("What total does a whole game end with?"), tr("What does a whole game pay on average?"),
        tr("Where do the darts land?"), tr("What does a dart score on average?"),
        //: Hits are the darts that land on the round board
        tr("4 × hits ÷ throws comes close to π")};
    return titles.at(static_cast<size_t>(kind));
}

QString LabPage::subtitle() const
{
    const int trials = labRun.experiment.trials();
    QStringList parts{kind >= Rings ? /*: Of darts */ tr("%Ln throw(s)", nullptr, trials)
                                    : /*: Of a wheel */ tr("%Ln spin(s)", nullptr, trials)};
    if (kind == Pi)
        //: Darts that landed on the board
        parts.prepend(tr("%Ln hit(s)", nullptr, trials - labRun.experiment.counts().last()));
    if (playsWholeGames()) {
        QStringList doors;
        for (const int door : settings.strategy.doors)
            doors.append(QLocale().toString(door + 1));
        //: Follows a list of the doors that a player picks
        const std::array stops{QString(), tr("stopping after a loss"),
                               //: Follows a list of the doors that a player picks
                               tr("stopping when ahead")};
        parts = {/*: Whole games of Treasure Doors */ tr("%Ln game(s)", nullptr, trials),
                 //: %1 lists the door that is picked at each level
                 tr("doors %1").arg(doors.join(u' ')), stops.at(static_cast<size_t>(settings.strategy.stop))};
    }
    //: The number that decides the random draws
    return directionMark(QLocale()) + joinWithDots(parts << tr("seed %1").arg(labRun.experiment.seed()));
}

QString leftToRight(const QString& text)
{
    return QLocale().textDirection() == Qt::RightToLeft ? QChar(0x2066) + text + QChar(0x2069) : text;
}

} // namespace fairground
