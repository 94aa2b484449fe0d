pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// What flies across the stage after a spin: the token to the lock, then coins to or from the total.
Item {
    id: win

    required property string emblem
    required property point hub
    required property point lock
    required property point total
    required property real change
    // Each runs from 0 to 1.
    required property real flown
    required property real counted

    Art {
        readonly property real along: win.flown * win.flown * (3 - 2 * win.flown)
        readonly property real lift: Math.sin(Math.PI * win.flown)

        x: win.hub.x + (win.lock.x - win.hub.x) * along - width / 2
        y: win.hub.y + (win.lock.y - win.hub.y) * along - Theme.px(150) * lift - height / 2
        width: Theme.px(140)
        height: width
        scale: 0.55 + 0.45 * lift
        visible: win.flown < 1
        name: "tokens/" + win.emblem
    }

    Repeater {
        // Each coin takes a different path, since a spot that they all passed would flicker.
        model: win.change === 0 ? 0 : 10

        Art {
            required property int index
            readonly property real along: 2 * win.counted - index / 10
            readonly property real spread: Theme.px(26) * (7 * index % 10 - 4.5)
            readonly property real arc: Math.sin(Math.PI * along)

            x: (win.change > 0 ? win.lock.x + (win.total.x - win.lock.x) * along * along + spread * arc : win.total.x + spread * along) - width / 2
            y: (win.change > 0 ? win.lock.y + (win.total.y - win.lock.y) * along + Theme.px(24) * (7 * index % 10 - 4) * arc : win.total.y + win.height * along * along) - height / 2
            width: Theme.px(44)
            height: width
            visible: along > 0 && along < 1
            name: "props/coin"
        }
    }
}
