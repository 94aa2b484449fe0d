pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A striped, scalloped awning with a gold rail.
Item {
    id: awning

    readonly property int stripes: 2 * Math.round(width / Theme.px(128)) + 1

    Repeater {
        model: awning.stripes

        Art {
            required property int index

            x: Math.round(index * awning.width / awning.stripes)
            width: Math.round((index + 1) * awning.width / awning.stripes) - x
            height: awning.height
            name: index % 2 === 0 ? "props/stripe-red" : "props/stripe-cream"
        }
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: awning.width + Theme.gap
        height: Theme.px(10)
        y: -height / 2
        radius: height / 2
        color: Theme.gold
    }
}
