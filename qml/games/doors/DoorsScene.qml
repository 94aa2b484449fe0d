pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Treasure Doors: one player at the doors, level by level.
GameScene {
    id: scene

    // The player has said yes to another door, and has not picked it yet.
    property bool repicking: false
    readonly property bool picking: shown.phase === "pick" || repicking
    //: What the host calls a player who gave no name
    readonly property string player: playerName !== "" ? playerName : qsTr("Player")

    function pick(door: int): void {
        const action = (shown.phase === "confirm" ? "change " : "door ") + door;
        repicking = false;
        actAtOnce(action);
    }

    function spin(): void {
        show.start();
        play.act("spin");
        Sounds.play("ticks");
    }

    function quit(): void {
        if (!shown.over)
            actAtOnce("quit");
        sheets.open(result, {});
    }

    objectName: "doorsScene"
    backdrop: "castle"
    entry: picking ? hall.firstDoor : host.firstButton
    choosing: picking
    narration: {
        if (host.error !== "" || show.running)
            return host.error;
        //: Read out after a spin. %1 is an amount
        const total = shown.phase === "result" ? Say.fill(qsTr("Your total: %1"), [Say.moneyWithCents(shown.score)]) : "";
        return Say.lines([picking ? heading.text : "", host.headline, total, host.detail, picking ? hall.spoken : ""]);
    }
    rules: {
        const chances = scenery.tokens.map(token => {
            const share = Say.percent(token.share, Number.isInteger(token.share) ? 0 : 1);
            return Say.fill(qsTr("%1 (%2)", "a token and its chance"), [token.name, share]);
        });
        const lines = [];
        lines.push(Say.fill(qsTr("%1, each door hides a treasure and shows the token that it needs."), [player]));
        lines.push(qsTr("Pick a door. You may change your mind once."));
        lines.push(Say.fill(qsTr("Spin the magic wheel for a token: %1."), [chances.join(qsTr(", ", "between the items of a list"))]));
        if (scenery.lossCosts)
            lines.push(qsTr("The door's token, or a better one, wins its treasure. With a lesser token you lose that amount."));
        else
            lines.push(qsTr("The door's token, or a better one, wins its treasure. A lesser token costs you nothing."));
        if (scenery.levels > 1)
            lines.push(qsTr("There are %Ln level(s), and each multiplies the treasures by its number. You may stop after any of them.", "", scenery.levels));
        return lines;
    }

    Component.onCompleted: if (!again)
        sheets.open(greeting, {})
    onTyped: character => host.take(character)
    onHeldBack: host.refuseToQuit()

    SpinTimeline {
        id: show

        onFinished: scene.play.reveal()
    }

    GoldText {
        id: heading

        objectName: "title"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(14) + Math.round(scene.middle.y * 0.7)
        width: Theme.px(600)
        size: Theme.px(54)
        //: A heading
        text: scene.scenery.levels > 1 ? Say.fill(qsTr("Level %1 of %2"), [Say.number(scene.shown.level), Say.number(scene.scenery.levels)]) : scene.play.title
    }

    Panel {
        id: purse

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
            text: scene.player
            size: Theme.buttonText
        }

        GoldText {
            readonly property real counted: show.span(show.countTime, Theme.coinCount)
            readonly property real total: show.running ? scene.shown.score + Math.trunc((scene.ahead.score - scene.shown.score) * counted) : scene.shown.score

            objectName: "score"
            x: Theme.gap
            y: Theme.px(30)
            width: parent.width - 2 * x
            text: Say.moneyWithCents(total)
            light: total < 0 ? Theme.white : Theme.paleGold
            deep: total < 0 ? Theme.rose : Theme.deepGold
        }
    }

    DoorsHall {
        id: hall

        anchors.left: scene.middle.left
        anchors.leftMargin: Theme.px(20)
        y: scene.middle.y + Theme.px(112)
        z: 1
        width: Theme.px(1232)
        show: show
        scenery: scene.scenery
        shown: scene.shown
        ahead: scene.ahead
        picking: scene.picking
        purse: Qt.point(purse.x + purse.width / 2 - x, purse.y + purse.height / 2 - y)
        onPicked: door => scene.pick(door)
        onWheelPressed: scene.spin()
    }

    DoorsHost {
        id: host

        anchors.left: scene.middle.left
        anchors.right: scene.middle.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        anchors.bottomMargin: Theme.gap + scene.middle.y / 2
        shown: scene.shown
        scenery: scene.scenery
        player: scene.player
        repicking: scene.repicking
        spinning: show.running
        onPicked: door => scene.pick(door)
        onAnotherWanted: scene.repicking = true
        onActed: action => scene.actAtOnce(action)
        onSpun: scene.spin()
        onEnded: scene.quit()
    }

    Component {
        id: greeting

        NameSheet {
            onNamed: name => {
                scene.playerName = name;
                scene.showRules();
            }
        }
    }

    Component {
        id: result

        DoorsResult {
            play: scene.play
            player: scene.player
            emblems: hall.emblems
        }
    }
}
