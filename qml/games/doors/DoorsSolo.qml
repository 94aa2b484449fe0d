pragma ComponentBehavior: Bound
import QtQuick
import Fairground

// What a lone player has around the doors: the level, the total and the host.
Item {
    id: solo

    required property GameSession session
    required property SheetStack sheets
    required property Item middle
    required property SpinTimeline show
    required property string name
    required property string spokenDoors
    // The player has said yes to another door, and has not picked it yet.
    property bool repicking: false
    readonly property sessionView shown: session.shown
    readonly property doorsView doors: shown.game
    readonly property point scorePoint: Qt.point(total.x + total.width / 2, total.y + total.height / 2)
    readonly property Item firstButton: host.firstButton
    readonly property string spoken: {
        if (host.error !== "" || show.running)
            return host.error;
        const picking = doors.door === 0 || repicking;
        //: Read out after a spin. %1 is an amount
        const sum = doors.spun ? Say.fill(qsTr("Your total: %1"), [Say.moneyWithCents(shown.team.score)]) : "";
        return Say.lines([picking ? heading.text : "", host.headline, sum, host.detail, picking ? spokenDoors : ""]);
    }

    signal picked(int door)
    signal taken(moveOffer offer)

    function take(character: string): void {
        host.take(character);
    }

    function refuseToQuit(): void {
        host.refuseToQuit();
    }

    GoldText {
        id: heading

        objectName: "title"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(14) + Math.round(solo.middle.y * 0.7)
        width: Theme.px(600)
        size: Theme.px(54)
        //: A heading
        text: solo.doors.levels > 1 ? Say.fill(qsTr("Level %1 of %2"), [Say.number(solo.doors.level), Say.number(solo.doors.levels)]) : solo.session.title
    }

    Panel {
        id: total

        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: Theme.gap
        width: Theme.px(290)
        height: Theme.px(92)

        FitText {
            x: Theme.gap
            y: Theme.px(6)
            width: parent.width - 2 * x
            height: Theme.px(28)
            text: solo.name
            size: Theme.buttonText
        }

        GoldText {
            readonly property real before: solo.shown.team.score
            readonly property real after: solo.session.ahead.team.score
            readonly property real amount: solo.show.running ? before + Math.trunc((after - before) * solo.show.span(solo.show.countTime, Theme.coinCount)) : before

            objectName: "score"
            x: Theme.gap
            y: Theme.px(30)
            width: parent.width - 2 * x
            text: Say.moneyWithCents(amount)
            light: amount < 0 ? Theme.white : Theme.paleGold
            deep: amount < 0 ? Theme.rose : Theme.deepGold
        }
    }

    DoorsHost {
        id: host

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap + solo.middle.y / 2
        width: solo.middle.width - 2 * Theme.gap
        doors: solo.doors
        over: solo.shown.over
        player: solo.name
        repicking: solo.repicking
        spinning: solo.show.running
        onPicked: door => solo.picked(door)
        onAnotherWanted: solo.repicking = true
        onKept: solo.taken(solo.doors.keep)
        onContinued: solo.taken(solo.shown.onward)
        onSpun: solo.session.take(solo.doors.spin)
        onEnded: {
            if (!solo.shown.over)
                solo.taken(solo.shown.stop);
            solo.sheets.open(result, {});
        }
    }

    Component {
        id: result

        DoorsResult {
            session: solo.session
            player: solo.name
        }
    }
}
