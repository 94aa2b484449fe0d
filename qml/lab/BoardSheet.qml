pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The size and the points of each of the lab's rings.
LabSheet {
    id: sheet

    objectName: "boardSheet"
    title: qsTr("Change the board")

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.px(sheet.settings.rings.length > 6 ? 4 : 8)

        DialRow {
            height: Theme.px(32)

            DialHead {
                id: radiusHead

                //: A column's header
                text: qsTr("Radius")
            }

            DialHead {
                id: pointsHead

                //: A column's header: what a ring scores
                text: qsTr("Points")
            }
        }

        Repeater {
            model: sheet.settings.rings.length

            DialRow {
                id: ring

                required property int index
                // It always touches the square.
                readonly property bool outermost: index === sheet.settings.rings.length - 1

                height: Theme.px(sheet.settings.rings.length > 6 ? 40 : 46)
                //: A ring of the dartboard, counted from the middle
                name: Say.fill(qsTr("Ring %1"), [Say.number(index + 1)])

                FitText {
                    width: radiusHead.width
                    height: ring.height
                    visible: ring.outermost
                    text: sheet.settings.radiusTexts[ring.index]
                    size: Theme.buttonText
                    bold: true
                }

                NumberBox {
                    objectName: "radius" + (ring.index + 1)
                    width: radiusHead.width
                    height: ring.height
                    visible: !ring.outermost
                    name: Say.joinWithDots([ring.name, radiusHead.text])
                    number: sheet.settings.radiusTexts[ring.index]
                    onStepped: direction => sheet.lab.step("radius", ring.index, direction)
                    onTyped: text => sheet.lab.type("radius", ring.index, text)
                }

                NumberBox {
                    objectName: "points" + (ring.index + 1)
                    width: pointsHead.width
                    height: ring.height
                    name: Say.joinWithDots([ring.name, pointsHead.text])
                    number: sheet.settings.pointsTexts[ring.index]
                    onStepped: direction => sheet.lab.step("points", ring.index, direction)
                    onTyped: text => sheet.lab.type("points", ring.index, text)
                }
            }
        }
    }
}
