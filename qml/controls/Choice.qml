pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A named row of buttons of which one is chosen.
Item {
    id: choice

    required property string title
    required property var names
    required property int chosen

    signal picked(int index)

    implicitHeight: buttons.height

    FitText {
        id: caption

        anchors.left: parent.left
        width: Theme.px(200)
        height: Theme.toolSize
        text: choice.title
        color: Theme.gold
        bold: true
        horizontalAlignment: Text.AlignLeft
    }

    Flow {
        id: buttons

        anchors.left: caption.right
        anchors.leftMargin: Theme.gap
        anchors.right: parent.right
        spacing: Theme.gap

        Repeater {
            model: choice.names.length

            Button {
                required property int index

                objectName: choice.objectName + (index + 1)
                height: Theme.toolSize
                text: choice.names[index]
                textSize: Theme.px(21)
                colour: index === choice.chosen ? Theme.green : Theme.raised
                icon: index === choice.chosen ? "right" : ""
                Accessible.role: Accessible.RadioButton
                Accessible.checked: index === choice.chosen
                onClicked: choice.picked(index)
            }
        }
    }
}
