import QtQuick
import Fairground

// The lab's wheel, which spins once for each level of a game.
LabProp {
    id: prop

    // The spin that is turning, or was the last.
    property int level: 0
    property list<real> draws
    // The last one that has come to rest, or -1.
    readonly property int landed: !current ? -1 : show.running ? level - 1 : level
    readonly property trialStep step: trial[landed] ?? none

    function spin(): void {
        show.start();
        draws = Array.from(draws).slice(-1).concat([trial[level].percent]);
        Sounds.play("ticks");
    }

    caption: wholeGames && landed >= 0 ? Say.fill(/*: The total of a game so far. %1 is an amount */ qsTr("Total: %1"), [Say.money(step.total)]) : ""
    spoken: Say.lines([wheel.drawnRank >= 0 ? settings.tokens[wheel.drawnRank].name : "", caption])

    onBegun: {
        level = 0;
        spin();
    }

    Timeline {
        id: show

        duration: Theme.wheelSpin + (prop.wholeGames ? Theme.tokenFlight : 0)
        reducedDuration: Theme.reducedPause
        onFinished: {
            if (prop.level + 1 < prop.trial.length) {
                ++prop.level;
                prop.spin();
            } else {
                prop.count();
            }
        }
    }

    Wheel {
        id: wheel

        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(28)
        zoom: 0.81
        show: show
        tokens: prop.settings.tokens
        draws: prop.draws
        // The scale would give the exact chances away.
        showsScale: prop.chart.revealed
        showsPercent: prop.current && showsScale
        drawnRank: prop.current && show.time >= Theme.wheelSpin ? prop.trial[prop.level]?.rank ?? -1 : -1
        onClicked: prop.pressed()
    }
}
