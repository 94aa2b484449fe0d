import QtQuick
import Fairground

// Minus and plus, around a value in words or else around its children.
Item {
    id: stepper

    // What is being changed, for screen readers.
    required property string name
    property string value
    property bool canDecrease: true
    property bool canIncrease: true
    default property alias content: middle.data

    signal stepped(int direction)

    height: Theme.toolSize
    onStepped: InputFilter.allowRepeat()

    children: [
        Rectangle {
            anchors.fill: parent
            radius: Theme.gap
            color: Theme.night
        },
        IconButton {
            id: less

            objectName: stepper.objectName + "Less"
            anchors.left: parent.left
            height: stepper.height
            enabled: stepper.canDecrease
            iconName: "minus"
            //: Read out for a minus button. %1 is what it changes
            text: Say.fill(qsTr("Decrease: %1"), [stepper.name])
            Accessible.description: Language.unmarked(stepper.value)
            onClicked: stepper.stepped(-1)
        },
        Item {
            id: middle

            anchors.left: less.right
            anchors.right: more.left
            anchors.margins: Theme.px(6)
            height: stepper.height

            Label {
                objectName: stepper.objectName + "Value"
                anchors.fill: parent
                visible: text !== ""
                text: stepper.value
                font.bold: true
                fontSizeMode: Text.Fit
                wrapMode: Text.WordWrap
            }
        },
        IconButton {
            id: more

            objectName: stepper.objectName + "More"
            anchors.right: parent.right
            height: stepper.height
            enabled: stepper.canIncrease
            iconName: "plus"
            //: Read out for a plus button. %1 is what it changes
            text: Say.fill(qsTr("Increase: %1"), [stepper.name])
            Accessible.description: Language.unmarked(stepper.value)
            onClicked: stepper.stepped(1)
        }
    ]
}
