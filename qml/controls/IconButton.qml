import QtQuick
import Fairground

// A square button with only an icon. Its text is for screen readers.
BaseButton {
    id: button

    required property string iconName

    width: height
    height: Theme.toolSize
    radius: Theme.gap

    ButtonFace {
        anchors.fill: parent
        colour: button.enabled ? Theme.violet : Theme.panel
        radius: button.radius
        lit: button.lit
        sunk: button.pressed

        Art {
            anchors.centerIn: parent
            width: Theme.px(24)
            height: width
            opacity: button.enabled ? 1 : 0.35
            name: "icons/" + button.iconName
        }
    }
}
