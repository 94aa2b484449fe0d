import QtQuick
import Fairground

// A round button with an icon. Its name shows below it when it is pointed at.
BaseButton {
    id: button

    required property string iconName

    width: Theme.toolSize
    height: Theme.toolSize
    radius: width / 2

    Rectangle {
        anchors.fill: parent
        radius: button.radius
        color: button.lit ? Theme.violet : Theme.panel
        border.width: Theme.px(2)
        border.color: button.lit ? Theme.white : Theme.line
    }

    Art {
        anchors.centerIn: parent
        width: Theme.px(28)
        height: width
        opacity: button.enabled || !button.parent.enabled ? 1 : 0.35
        name: "icons/" + button.iconName
    }

    Panel {
        objectName: "tip"
        anchors.left: parent.left
        anchors.top: parent.bottom
        anchors.topMargin: Theme.px(8)
        width: name.width + 2 * Theme.gap
        height: name.height + Theme.gap
        radius: Theme.px(10)
        border.width: 1
        visible: button.lit

        Label {
            id: name

            anchors.centerIn: parent
            text: button.text
            font.pixelSize: Theme.smallText
            Accessible.ignored: true
        }
    }
}
