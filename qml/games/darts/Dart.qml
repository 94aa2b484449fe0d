import QtQuick
import Fairground

// The last dart: its flight from the thrower's hand, its quiver, and its points rising to the score.
Item {
    id: dart

    required property point target
    required property point total
    required property int points
    // Each runs from 0 to 1.
    required property real flown
    required property real quivered
    required property real risen

    // It leans toward the board's middle, so that its tail keeps off the messages around it.
    readonly property real lean: Math.atan2(target.x - width / 2, height / 2 - target.y) * 180 / Math.PI

    Item {
        objectName: "dartTip"
        x: dart.width * 0.56 + (dart.target.x - dart.width * 0.56) * dart.flown
        y: dart.height + (dart.target.y - dart.height) * dart.flown - Theme.px(230) * Math.sin(Math.PI * dart.flown)
        scale: 1 / (1 + 1.6 * dart.flown)
        rotation: dart.lean * dart.flown + 13 * Math.sin(7 * Math.PI * dart.quivered) * (1 - dart.quivered)

        Art {
            x: -width / 2
            width: Theme.px(102)
            height: Theme.px(340)
            name: "props/dart"
            visible: dart.flown < 0.6
        }

        // Drawn again at the size at which it lands, since shrinking a picture that far makes it rough.
        Art {
            x: -width / 2
            width: Theme.px(39)
            height: Theme.px(130)
            scale: 2.6
            transformOrigin: Item.Top
            name: "props/dart"
            visible: dart.flown >= 0.6
        }
    }

    GoldText {
        readonly property real along: Math.pow(dart.risen, 3)

        x: dart.target.x + (dart.total.x - dart.target.x) * along - width / 2
        y: dart.target.y + (dart.total.y - dart.target.y) * along - Theme.px(70) * Math.sin(Math.PI * Math.sqrt(dart.risen)) - height / 2
        width: Theme.px(200)
        size: Theme.titleText
        visible: dart.points > 0 && dart.risen > 0 && dart.risen < 1
        text: "+" + Say.number(dart.points)
    }
}
