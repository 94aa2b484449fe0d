pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// One shower of confetti, which starts when it is created and does not block input.
Item {
    id: confetti

    property real progress

    visible: progress < 1 && !Theme.reducedMotion

    NumberAnimation on progress {
        from: 0
        to: 1
        duration: Theme.confetti
        paused: running && !Theme.awake
    }

    Repeater {
        model: 140

        Rectangle {
            required property int index
            readonly property real lane: Math.random()
            readonly property real speed: 2.2 + 1.2 * Math.random()
            readonly property real fallen: confetti.progress * speed - 1.1 * index / 140

            x: lane * confetti.width + Theme.px(26) * Math.sin(9 * fallen + index)
            y: fallen * confetti.height - Theme.margin
            width: Theme.px(10)
            height: Theme.px(18)
            visible: fallen > 0 && fallen < 1.1
            rotation: 200 * (index % 7 - 3.5) * fallen
            color: Theme.confettiColours[index % Theme.confettiColours.length]
        }
    }
}
