pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The prizes from the bottom up. The gold marker is on the one that the player holds.
Panel {
    id: ladder

    required property list<stepView> steps
    // Steps count from 1. The marker is between two while it moves.
    required property int playing
    required property real marker

    readonly property real rowHeight: (height - 2 * Theme.px(10)) / steps.length

    function topOf(step: real): real {
        return Math.round((height + steps.length * rowHeight) / 2 - step * rowHeight);
    }

    objectName: "ladder"
    implicitHeight: steps.length * Theme.px(64) + 2 * Theme.px(10)
    color: Theme.glass
    Accessible.role: Accessible.List
    //: The list of prizes in Millionaire
    Accessible.name: qsTr("Prize ladder")

    Rectangle {
        x: Theme.px(9)
        y: ladder.topOf(Math.max(1, ladder.marker))
        width: ladder.width - 2 * x
        height: Math.round(ladder.rowHeight)
        radius: Theme.gap
        opacity: Math.min(1, ladder.marker)
        color: Theme.gold
    }

    Repeater {
        model: ladder.steps.length

        Item {
            id: row

            required property int index
            readonly property stepView step: ladder.steps[index]
            readonly property bool held: Math.round(ladder.marker) === index + 1
            readonly property int size: Math.min(Theme.px(Theme.large ? 32 : 27), Math.floor(height * 0.72))

            x: Theme.px(9)
            y: ladder.topOf(index + 1)
            width: ladder.width - 2 * x
            height: Math.round(ladder.rowHeight)
            Accessible.role: Accessible.ListItem
            //: Read out for a step of the ladder. %1 is its number, %2 its prize
            Accessible.name: Language.unmarked(Say.fill(step.safe ? qsTr("Step %1: %2, a safe step") : qsTr("Step %1: %2", "a step's number and prize"), [number.text, prize.text]))

            Rectangle {
                anchors.fill: parent
                visible: ladder.playing === row.index + 1
                radius: Theme.gap
                color: Theme.violet
                border.width: Theme.px(2)
                border.color: Theme.white
            }

            Label {
                id: number

                anchors.left: parent.left
                width: Theme.px(40)
                height: row.height
                text: Say.number(row.index + 1)
                color: row.held ? Theme.ink : Theme.quiet
                font.pixelSize: Math.max(1, Math.min(row.size, Theme.smallText))
                Accessible.ignored: true
            }

            Art {
                id: shield

                anchors.left: number.right
                anchors.verticalCenter: parent.verticalCenter
                width: row.size
                height: width
                name: row.step.safe ? "icons/safe" : row.index === ladder.steps.length - 1 && !row.held ? "icons/star" : ""
            }

            Label {
                id: prize

                anchors.left: shield.right
                anchors.right: parent.right
                anchors.leftMargin: Theme.px(5)
                anchors.rightMargin: Theme.px(10)
                height: row.height
                text: Say.money(row.step.value)
                color: row.held ? Theme.ink : shield.name !== "" ? Theme.gold : Theme.cream
                font.pixelSize: Math.max(1, row.size)
                font.bold: row.held || shield.name !== ""
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignRight
                Accessible.ignored: true
            }
        }
    }
}
