import QtQuick
import Fairground

// The lab's wheel, which spins once for each level of a game.
LabProp {
    id: prop

    // The spin that is turning, or was the last.
    property int level: 0
    property var draws: []
    readonly property var landed: current ? trial[show.running ? level - 1 : level] ?? null : null

    function spin(): void {
        show.start();
        draws = draws.slice(-1).concat([trial[level].percent]);
        Sounds.play("ticks");
    }

    caption: wholeGames && landed !== null ? Say.fill(/*: The total of a game so far. %1 is an amount */ qsTr("Total: %1"), [Say.money(landed.total)]) : ""
    spoken: Say.lines([wheel.drawnRank >= 0 ? props.tokens[wheel.drawnRank].name : "", caption])

    onBegun: {
        level = 0;
        spin();
    }

    Timeline {
        id: show

        duration: Theme.wheelSpin + (prop.wholeGames ? Theme.tokenFlight : 0)
        stillFor: Theme.stillSuspense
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
        tokens: prop.props.tokens
        emblems: Theme.emblemsOf(tokens)
        draws: prop.draws
        // The scale would give the theory away.
        showsScale: prop.chart.revealed
        showsPercent: prop.current && showsScale
        drawnRank: prop.current && show.time >= Theme.wheelSpin ? prop.trial[prop.level]?.rank ?? -1 : -1
        onClicked: prop.pressed()
    }
}
