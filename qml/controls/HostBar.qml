import QtQuick
import Fairground

// The host's words at the foot of a game, with the buttons that answer them.
Panel {
    id: bar

    property alias headline: first.text
    property alias headlineColour: first.color
    property alias detail: second.text
    // A short complaint, on the bar's top edge.
    property string error
    default property alias buttons: row.data

    height: Theme.px(112)

    children: [
        FitText {
            id: first

            objectName: "headline"
            anchors.left: parent.left
            anchors.right: row.left
            anchors.leftMargin: Theme.px(24)
            anchors.rightMargin: Theme.gap
            y: Theme.px(13)
            height: bar.detail === "" ? bar.height - 2 * y : Theme.px(42)
            size: Theme.largeText
            bold: true
            color: Theme.gold
            horizontalAlignment: Text.AlignLeft
        },
        FitText {
            id: second

            objectName: "detail"
            anchors.left: first.left
            anchors.right: first.right
            y: Theme.px(52)
            height: bar.height - y - Theme.px(7)
            horizontalAlignment: Text.AlignLeft
        },
        Row {
            id: row

            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.gap
        },
        Panel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.px(13) - height
            width: complaint.width + 2 * Theme.margin
            height: Theme.px(36)
            radius: height / 2
            visible: bar.error !== ""
            color: Theme.red
            border.color: Theme.white

            Label {
                id: complaint

                objectName: "keyError"
                anchors.centerIn: parent
                text: bar.error
                font.pixelSize: Theme.px(21)
                Accessible.role: Accessible.AlertMessage
            }
        }
    ]
}
