pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The rules and each ring's points, on a sign that stays up through the game.
Panel {
    id: sign

    required property list<ringView> rings
    required property int throwCount
    readonly property list<string> rules: [qsTr("You have %Ln dart(s).", "", throwCount), qsTr("Each lands at random, on or off the board."), qsTr("The ring that it hits gives the points.")]

    objectName: "dartsRules"
    height: column.height + 2 * Theme.margin

    Column {
        id: column

        anchors.centerIn: parent
        width: sign.width - 2 * Theme.margin
        spacing: Theme.px(14)

        GoldText {
            width: parent.width
            size: Theme.px(36)
            text: qsTr("How to play")
        }

        RuleList {
            largest: Theme.buttonText
            tallest: Theme.px(480) - legend.height - Theme.px(74)
            rules: sign.rules
        }

        Grid {
            id: legend

            columns: sign.rings.length > 4 ? 2 : 1
            spacing: Theme.px(6)

            Repeater {
                model: sign.rings.length

                Rectangle {
                    id: entry

                    required property int index
                    readonly property ringView ring: sign.rings[index]

                    width: (column.width + legend.spacing) / legend.columns - legend.spacing
                    height: Theme.px(legend.columns > 1 ? 36 : 42)
                    radius: height / 2
                    color: Theme.raised

                    Rectangle {
                        id: swatch

                        anchors.left: parent.left
                        width: entry.height
                        height: width
                        radius: width / 2
                        color: entry.ring.colour
                        border.width: Theme.edge
                        border.color: Theme.white
                    }

                    Label {
                        anchors.left: swatch.right
                        anchors.right: parent.right
                        anchors.margins: Theme.px(8)
                        height: entry.height
                        //: What a ring of the board scores
                        text: qsTr("%Ln point(s)", "", entry.ring.points)
                        font.bold: true
                        fontSizeMode: Text.Fit
                    }
                }
            }
        }
    }
}
