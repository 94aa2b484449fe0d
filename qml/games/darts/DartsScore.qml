pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The score, the darts left and the last throw's points. At the end, the result and its buttons.
Column {
    id: scoreboard

    required property GameSession session
    required property int throwsLeft
    required property string message
    required property bool cheerful
    readonly property sessionView shown: session.shown
    readonly property dartsView darts: shown.game
    readonly property alias firstButton: again
    readonly property string spoken: {
        //: Read out after a throw. %1 is the points so far
        const score = Say.fill(qsTr("Score: %1"), [Say.number(shown.team.score)]);
        if (shown.over)
            return Say.lines([gameOver.text, score, record.visible ? record.text : ""]);
        //: How many can still be thrown
        return Say.lines([score, Say.fill(qsTr("Darts left: %1"), [Say.number(darts.throwsLeft)])]);
    }

    spacing: Theme.gap

    Panel {
        width: parent.width
        height: Theme.px(156)

        Label {
            y: Theme.px(Theme.large ? 9 : 14)
            width: parent.width
            //: A noun, over the player's points
            text: qsTr("Score")
            font.bold: true
        }

        GoldText {
            objectName: "score"
            x: Theme.gap
            y: Theme.px(34)
            width: parent.width - 2 * x
            height: Theme.px(114)
            size: Theme.hugeText
            text: Say.number(scoreboard.shown.team.score)
            light: scoreboard.shown.over ? Theme.brightRed : Theme.paleGold
            deep: scoreboard.shown.over ? Theme.brightRed : Theme.deepGold
        }

        Bulbs {}
    }

    Panel {
        width: parent.width
        height: Theme.px(150)
        visible: !scoreboard.shown.over

        Row {
            id: rack

            // A longer game shows its last darts.
            readonly property int slots: Math.min(10, scoreboard.darts.throwCount)

            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.px(14)
            spacing: Theme.px(1)

            Repeater {
                model: rack.slots

                Art {
                    required property int index

                    width: Theme.px(27)
                    height: Theme.px(90)
                    opacity: index < scoreboard.throwsLeft ? 1 : 0.16
                    name: "props/dart"
                }
            }
        }

        Label {
            objectName: "throwsLeft"
            x: Theme.gap
            y: Theme.px(108)
            width: parent.width - 2 * x
            text: Say.fill(qsTr("Darts left: %1"), [Say.number(scoreboard.throwsLeft)])
            fontSizeMode: Text.HorizontalFit
        }
    }

    Panel {
        width: parent.width
        height: Theme.px(92)
        visible: scoreboard.message !== ""
        color: scoreboard.cheerful ? Theme.green : Theme.panel
        border.color: scoreboard.cheerful ? Theme.white : Theme.line

        GoldText {
            objectName: "message"
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.margin
            text: scoreboard.message
            light: Theme.white
            deep: Theme.cream
            ink: Theme.ink
        }
    }

    Panel {
        objectName: "result"
        width: parent.width
        height: result.height + 2 * Theme.margin
        visible: scoreboard.shown.over

        Column {
            id: result

            anchors.centerIn: parent
            width: parent.width - 2 * Theme.margin
            spacing: Theme.gap

            GoldText {
                id: gameOver

                objectName: "gameOver"
                width: parent.width
                //: A heading
                text: qsTr("Game Over")
            }

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Theme.px(84)
                height: width
                visible: scoreboard.session.newBest
                name: "props/trophy"
            }

            BestScore {
                id: record

                session: scoreboard.session
                best: Say.number(session.best)
            }

            // Not preferred, so that one press of Space too many does not start a new game.
            Button {
                id: again

                objectName: "playAgain"
                width: parent.width
                widest: width - 2 * Theme.margin
                //: A button
                text: qsTr("Play again")
                primary: true
                onClicked: StageController.start(scoreboard.session.game)
            }

            Button {
                objectName: "resultHome"
                width: parent.width
                widest: width - 2 * Theme.margin
                text: qsTr("Back to the fair")
                onClicked: StageController.leave()
            }
        }
    }
}
