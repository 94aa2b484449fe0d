pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Each level's result, the total, and thanks.
ResultSheet {
    id: sheet

    required property string player
    readonly property doorsView doors: session.shown.game
    property spinView none
    readonly property int columns: doors.levels > 5 ? 2 : 1

    //: A heading over the amount won
    title: qsTr("Your total")
    bodyWidth: Theme.px(columns > 1 ? 1120 : 860)
    amount: Say.moneyWithCents(session.shown.team.score)
    best: Say.moneyWithCents(session.best)
    summary: thanks.text

    Grid {
        id: grid

        flow: Grid.TopToBottom
        rows: Math.ceil(sheet.doors.levels / sheet.columns)
        spacing: Theme.px(6)

        Repeater {
            model: sheet.doors.levels

            Rectangle {
                id: row

                required property int index
                readonly property spinView outcome: sheet.doors.spins[index] ?? sheet.none
                readonly property bool played: outcome.door > 0
                readonly property tokenView token: sheet.doors.tokens[outcome.rank]

                width: (sheet.bodyWidth + grid.spacing) / sheet.columns - grid.spacing
                height: Theme.px(grid.rows > 3 ? 40 : 54)
                radius: Theme.gap
                color: Theme.raised

                Art {
                    id: emblem

                    anchors.left: parent.left
                    anchors.leftMargin: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: row.height - Theme.gap
                    height: width
                    name: row.played ? "tokens/" + row.token.emblem : ""
                }

                FitText {
                    objectName: "level" + (row.index + 1)
                    anchors.left: emblem.right
                    anchors.right: change.left
                    anchors.margins: Theme.gap
                    height: row.height
                    //: %3 is a token, %4 the percentage that the wheel drew
                    text: row.played ? Say.fill(qsTr("Level %1: door %2, %3 at %4"), [Say.number(row.index + 1), Say.number(row.outcome.door), row.token.name, Say.percent(row.outcome.percent, 1)]) : Say.fill(qsTr("Level %1: not played"), [Say.number(row.index + 1)])
                    color: row.played ? Theme.cream : Theme.quiet
                    horizontalAlignment: Text.AlignLeft
                }

                Label {
                    id: change

                    anchors.right: mark.left
                    anchors.rightMargin: Theme.gap
                    height: row.height
                    text: row.played ? Say.moneyWithCents(row.outcome.change) : ""
                    color: row.played && row.outcome.won ? Theme.mint : Theme.rose
                    font.bold: true
                }

                Art {
                    id: mark

                    anchors.right: parent.right
                    anchors.rightMargin: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: Theme.bodyText
                    height: width
                    name: !row.played ? "" : row.outcome.won ? "icons/right" : "icons/wrong"
                }
            }
        }
    }

    Paragraph {
        id: thanks

        objectName: "thanks"
        tallest: Theme.px(42)
        text: Say.fill(qsTr("Thank you for playing, %1!"), [sheet.player])
        size: Theme.largeText
    }
}
