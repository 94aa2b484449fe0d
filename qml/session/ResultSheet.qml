import QtQuick
import Fairground

// The end of a game: what was won, and what to do next. A game adds its own lines below the amount.
Sheet {
    id: sheet

    required property GameSession session
    required property string amount
    required property string best
    // Its own lines, for a screen reader.
    property string summary

    objectName: "result"
    escapable: false
    // Orca would skip the amount, as too short to be a sentence.
    readOutOnOpening: true
    narration: Say.lines([title, amount, record.visible ? record.text : "", summary])
    onEscaped: StageController.leave()

    buttons: [
        Button {
            objectName: "resultHome"
            iconName: "home"
            text: qsTr("Back to the fair")
            onClicked: StageController.leave()
        },
        Button {
            objectName: "playAgain"
            //: A button
            text: qsTr("Play again")
            primary: true
            preferred: true
            onClicked: StageController.start(sheet.session.game)
        }
    ]

    Item {
        width: parent.width
        height: Theme.px(124)

        Repeater {
            model: sheet.session.ahead.team.score > 0 ? 2 : 0

            Art {
                required property int index

                x: index * (parent.width - width)
                width: Theme.px(124)
                height: width
                name: "props/trophy"
            }
        }

        Column {
            anchors.centerIn: parent
            width: parent.width - Theme.px(270)

            GoldText {
                objectName: "resultAmount"
                width: parent.width
                size: Theme.titleText
                text: sheet.amount
                light: Theme.white
                deep: sheet.session.ahead.team.score < 0 ? Theme.rose : Theme.paleGold
            }

            BestScore {
                id: record

                session: sheet.session
                best: sheet.best
            }
        }
    }
}
