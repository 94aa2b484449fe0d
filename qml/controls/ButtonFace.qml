import QtQuick
import Fairground

// The raised face of a button. Its children sink with it.
Item {
    id: slab

    required property color colour
    property real radius: Theme.px(16)
    property bool lit: false
    property bool sunk: false
    readonly property int depth: Theme.px(5)
    default property alias content: face.data

    children: [
        Rectangle {
            anchors.fill: parent
            anchors.topMargin: slab.depth
            radius: slab.radius
            color: Qt.darker(slab.colour, 1.8)
        },
        Rectangle {
            id: face

            y: slab.sunk ? slab.depth : 0
            width: slab.width
            height: slab.height - slab.depth
            radius: slab.radius
            color: slab.colour
            border.width: !slab.lit ? Theme.px(2) : Theme.highContrast ? Theme.px(5) : Theme.edge
            border.color: slab.lit || Theme.highContrast ? Theme.white : Qt.lighter(slab.colour, 1.4)

            Rectangle {
                x: Theme.px(5)
                y: x
                width: face.width - 2 * x
                height: Math.min(face.height * 0.42, Theme.px(36))
                radius: slab.radius - x
                color: Theme.gloss
            }
        }
    ]
}
