import QtQuick
import Fairground

// A curve's name in its colour, with its average so far and its expected value.
Rectangle {
    id: key

    required property int number
    required property chartRow entry
    // A single curve needs no name, so there is room for labels.
    required property bool single
    // The drawing of the lowest token that opens the door.
    required property string emblem
    readonly property color colour: Theme.curveColours[number - 1]
    readonly property bool tall: height >= Theme.px(90)
    readonly property real line: (height - Theme.px(single ? 20 : 6)) / (single ? 5 : tall ? 3 : 2)

    radius: Theme.gap
    color: Theme.panel
    border.width: single ? 0 : Theme.px(2)
    border.color: colour

    Flow {
        id: lines

        anchors.centerIn: parent
        width: key.width - Theme.gap

        Figure {
            width: lines.width - token.width
            height: key.line
            font.pixelSize: Math.max(1, Math.min(Theme.px(26), Math.round(height * 0.7)))
            //: A column's header: what the trials gave
            text: key.single ? qsTr("Observed") : key.entry.name
            color: key.colour
        }

        Art {
            id: token

            width: key.emblem !== "" ? Math.min(Theme.px(34), Math.floor(key.line)) : 0
            height: width
            name: key.emblem !== "" ? "tokens/" + key.emblem : ""
        }

        Figure {
            objectName: "observed" + key.number
            width: key.tall ? lines.width : Math.floor(lines.width / 2)
            height: key.line * (key.single ? 1.5 : 1)
            font.pixelSize: Math.max(1, Math.min(Theme.px(48), Math.round(height * 0.7)))
            text: key.entry.observedText
            color: key.colour
        }

        Figure {
            width: lines.width
            height: key.line
            visible: key.single
            font.pixelSize: Theme.px(26)
            //: A column's header: the exact probability or expected value
            text: qsTr("Theory")
            color: Theme.theoryColour
        }

        Figure {
            objectName: "exact" + key.number
            readonly property string figure: key.entry.exactText || "?"

            width: key.tall ? lines.width : Math.floor(lines.width / 2)
            height: key.line * (key.single ? 1.5 : 1)
            font.pixelSize: Math.max(1, Math.min(Theme.px(48), Math.round(height * (key.single ? 0.7 : 0.6))))
            //: %1 is the exact expected value
            text: key.single || !key.tall ? figure : Say.fill(qsTr("Theory: %1"), [figure])
            color: Theme.theoryColour
        }
    }
}
