import QtQuick
import Fairground

// A button with words, and perhaps an icon and the key that presses it.
BaseButton {
    id: button

    property bool primary: false
    property bool spent: false
    property color colour: spent ? Theme.raised : primary ? Theme.gold : Theme.violet
    property string icon
    property string key
    property int textSize: Theme.bodyText
    // Longer words shrink.
    property real widest: Theme.px(420)
    readonly property color textColour: spent ? Theme.quiet : primary ? Theme.ink : Theme.cream

    implicitWidth: Math.max(2 * height, row.width + 2 * Theme.margin)
    implicitHeight: Theme.buttonHeight
    radius: Theme.px(16)

    Slab {
        anchors.fill: parent
        colour: button.colour
        radius: button.radius
        lit: button.lit
        sunk: button.pressed

        Row {
            id: row

            anchors.centerIn: parent
            spacing: Theme.px(10)

            Art {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(button.textSize * 1.2)
                height: width
                visible: button.icon !== ""
                name: visible ? "icons/" + button.icon : ""
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(Math.ceil(natural.advanceWidth) + 2, button.widest)
                text: button.text
                color: button.textColour
                font: natural.font
                fontSizeMode: Text.HorizontalFit
                Accessible.ignored: true
            }

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.max(height, Math.ceil(keyName.width) + Theme.gap)
                height: Theme.px(26)
                radius: Theme.px(6)
                visible: button.key !== "" && !button.spent
                color: Theme.clear
                border.width: Theme.px(1.5)
                border.color: button.textColour

                Label {
                    id: keyName

                    anchors.centerIn: parent
                    text: button.key
                    color: button.textColour
                    font.pixelSize: Theme.smallestText
                }
            }
        }
    }

    TextMetrics {
        id: natural

        text: button.text
        font.family: Theme.family
        font.pixelSize: button.textSize
        font.bold: true
    }
}
