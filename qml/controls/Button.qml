import QtQuick
import Fairground

// A button with words, and perhaps an icon and the key that presses it.
BaseButton {
    id: button

    property bool primary: false
    property bool spent: false
    property color colour: spent ? Theme.raised : primary ? Theme.gold : Theme.violet
    property string iconName
    property string key
    property int textSize: Theme.bodyText
    property string family: Theme.family
    property real inset: Theme.margin
    // Longer words shrink, or take a second line.
    property real widest: Theme.px(420)
    // Set by a ButtonRow.
    property real squeeze: 1
    readonly property real wordsWidth: Math.min(Math.ceil(natural.advanceWidth) + 2, widest)
    readonly property real trimWidth: 2 * inset + (iconName !== "" ? emblem.width + row.spacing : 0) + (key !== "" && !spent ? keyCap.width + row.spacing : 0)
    readonly property color textColour: spent ? Theme.quiet : primary ? Theme.ink : Theme.cream

    implicitWidth: Math.max(squeeze < 1 ? 0 : 2 * height, trimWidth + words.width)
    implicitHeight: Theme.buttonHeight
    radius: Theme.px(16)
    Accessible.description: spent ? qsTr("Already used", "a lifeline") : key !== "" ? Language.unmarked(Say.fill(qsTr("Key: %1", "read out after a button's name: the key that presses it"), [key])) : ""

    ButtonFace {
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
                id: emblem

                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(Math.min(button.textSize * 1.2, button.height * 0.6))
                height: width
                visible: button.iconName !== ""
                name: visible ? "icons/" + button.iconName : ""
            }

            Label {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                width: Math.floor(button.wordsWidth * button.squeeze)
                height: button.height - Theme.px(8)
                text: button.text
                color: button.textColour
                font: natural.font
                fontSizeMode: Text.Fit
                wrapMode: Text.WordWrap
                Accessible.ignored: true
            }

            Rectangle {
                id: keyCap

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
                    Accessible.ignored: true
                }
            }
        }
    }

    TextMetrics {
        id: natural

        text: button.text
        font.family: button.family
        font.pixelSize: button.textSize
        font.bold: true
    }
}
