import QtQuick
import Fairground

// A door in its arch, with the token that opens it and a plaque with its treasure.
BaseButton {
    id: door

    required property int number
    required property string name
    required property string treasure
    required property string emblem
    required property string demand
    required property bool chosen
    required property bool passedOver
    // What the spin has won or lost here.
    required property real change
    // Each runs from 0 to 1.
    required property real opened
    required property real rattled

    readonly property alias lock: token
    // The drawings' unit: the arch is 220 × 320 of them.
    readonly property real u: Math.min(Theme.px(244), width - Theme.px(8)) / 220
    readonly property bool small: u < Theme.unit

    objectName: "door" + number
    //: Read out. %2 is the treasure, %3 the token that the door needs
    text: Say.fill(qsTr("Door %1: %2, %3"), [Say.number(number), treasure, demand])
    Accessible.description: name

    Art {
        anchors.centerIn: arch
        width: Math.round(380 * door.u)
        height: Math.round(470 * door.u)
        visible: door.lit || door.chosen
        name: visible ? "props/glow" : ""
    }

    Item {
        id: arch

        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(372) - height
        width: Math.round(220 * door.u)
        height: Math.round(320 * door.u)

        Art {
            x: leaf.x
            y: leaf.y
            width: leaf.width
            height: leaf.height
            visible: door.opened > 0
            name: door.chosen ? "doors/treasure" : ""
        }

        Art {
            anchors.fill: parent
            name: "doors/frame"
        }

        Art {
            id: leaf

            x: Math.round(30 * door.u)
            y: Math.round(40 * door.u)
            width: Math.round(160 * door.u)
            height: Math.round(260 * door.u)
            name: "doors/leaf-" + door.number

            transform: [
                Rotation {
                    origin.y: leaf.height / 2
                    axis: Qt.vector3d(0, 1, 0)
                    angle: -104 * door.opened
                },
                Translate {
                    x: 7 * door.u * Math.sin(8 * Math.PI * door.rattled) * (1 - door.rattled)
                }
            ]

            Rectangle {
                anchors.centerIn: token
                width: Math.round(92 * door.u)
                height: width
                radius: width / 2
                color: Theme.panel
                border.width: Theme.edge
                border.color: Theme.gold
            }

            Art {
                id: token

                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round(116 * door.u)
                width: Math.round(68 * door.u)
                height: width
                name: "tokens/" + door.emblem
            }

            Rectangle {
                anchors.horizontalCenter: token.right
                anchors.verticalCenter: token.bottom
                width: Math.round(52 * door.u)
                height: width
                radius: width / 2
                visible: door.rattled > 0
                color: Theme.red
                border.width: Theme.edge
                border.color: Theme.white

                Art {
                    anchors.fill: parent
                    anchors.margins: Math.round(10 * door.u)
                    name: "icons/wrong"
                }
            }
        }

        Art {
            anchors.fill: parent
            visible: door.passedOver
            name: "doors/shade"
        }

        Panel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.round(22 * door.u - height / 2)
            width: Theme.px(door.small ? 44 : 56)
            height: width
            radius: width / 2
            color: door.chosen ? Theme.gold : Theme.panel

            Label {
                anchors.centerIn: parent
                text: Say.number(door.number)
                color: door.chosen ? Theme.ink : Theme.cream
                font.pixelSize: Math.round(parent.height * 0.65)
                font.bold: true
            }
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(376)
        width: Math.min(Theme.px(236), door.width - Theme.px(8))
        height: Theme.px(84)
        color: door.chosen ? Theme.gold : Theme.panel
        border.color: door.passedOver ? Theme.line : Theme.gold

        Label {
            objectName: "treasure" + door.number
            x: Theme.px(8)
            y: Theme.px(5)
            width: parent.width - 2 * x
            height: Theme.px(48)
            text: door.treasure
            color: door.chosen ? Theme.ink : Theme.gold
            font.pixelSize: Theme.px(38)
            font.bold: true
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.px(6)
        }

        Label {
            x: Theme.px(8)
            y: Theme.px(48)
            width: parent.width - 2 * x
            height: Theme.px(30)
            text: door.demand
            color: door.chosen ? Theme.ink : Theme.cream
            font.pixelSize: Theme.buttonText
            fontSizeMode: Text.Fit
            wrapMode: Text.WordWrap
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        // The name is above a small door, and on a large one.
        y: (door.small ? arch.y - Theme.gap : Theme.px(370)) - height
        width: Math.min(Theme.px(220), door.width - Theme.px(8))
        height: Theme.px(door.small ? 92 : 44)
        radius: Theme.px(10)
        visible: door.name !== ""
        color: Theme.cream

        FitText {
            anchors.fill: parent
            anchors.margins: Theme.px(4)
            text: door.name
            size: Theme.buttonText
            bold: true
            color: Theme.ink
            onTapped: door.clicked()
        }
    }

    GoldText {
        objectName: "change"
        anchors.horizontalCenter: parent.horizontalCenter
        y: arch.y + Math.round((door.small ? 120 : 95) * door.u - height / 2)
        width: door.width + Theme.px(door.small ? 30 : 36)
        visible: door.change !== 0
        size: Theme.titleText
        text: !visible ? "" : door.change > 0 ? Say.fill("+%1", [Say.money(door.change)]) : Say.money(door.change)
        light: Theme.white
        deep: door.change > 0 ? Theme.mint : Theme.rose
        ink: Theme.ink
    }
}
