pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Two rows of bulbs that twinkle along the top and bottom edges of a sign.
Item {
    id: bulbs

    readonly property int perRow: Math.max(2, Math.round(width / Theme.px(38)))
    property int beat: 0

    anchors.fill: parent
    anchors.leftMargin: Theme.corner
    anchors.rightMargin: Theme.corner
    anchors.topMargin: Theme.edge / 2
    anchors.bottomMargin: Theme.edge / 2

    Repeater {
        model: 2 * bulbs.perRow

        Art {
            required property int index

            x: Math.round(index % bulbs.perRow * bulbs.width / (bulbs.perRow - 1) - width / 2)
            y: Math.round((index < bulbs.perRow ? 0 : bulbs.height) - height / 2)
            width: Theme.px(34)
            height: width
            name: "props/bulb"
            opacity: (index + bulbs.beat) % 2 === 0 ? 1 : 0.55
        }
    }

    Timer {
        interval: Theme.twinkle
        repeat: true
        running: Theme.decorationsMove && bulbs.visible
        onTriggered: bulbs.beat = 1 - bulbs.beat
    }
}
