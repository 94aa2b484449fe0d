pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A named group of buttons of which one is chosen.
Item {
    id: choice

    required property string title
    required property list<string> names
    required property int chosen
    // The language of each name, if it is not the interface's.
    property list<string> languages: []
    // With columns, the buttons are equally wide and keep their places.
    property int columns: 0
    property real captionWidth: Theme.px(200)

    signal picked(int index)

    width: parent.width
    implicitHeight: buttons.height
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    FitText {
        id: caption

        anchors.left: parent.left
        width: choice.captionWidth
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
        spacing: Theme.px(choice.columns > 0 ? 9 : 12)

        Repeater {
            model: choice.names.length

            Button {
                required property int index

                objectName: choice.objectName + (index + 1)
                width: choice.columns > 0 ? Math.floor((buttons.width + buttons.spacing) / choice.columns - buttons.spacing) : implicitWidth
                height: Theme.toolSize
                text: choice.names[index] ?? ""
                textSize: Theme.buttonText
                family: choice.languages[index] ? Language.family(choice.languages[index]) : Theme.family
                inset: choice.columns > 0 ? Theme.px(8) : Theme.margin
                widest: choice.columns > 0 ? width - trimWidth : Theme.px(520)
                colour: index === choice.chosen ? Theme.green : Theme.raised
                iconName: index === choice.chosen ? "right" : ""
                Accessible.role: Accessible.RadioButton
                checked: index === choice.chosen
                onClicked: choice.picked(index)
            }
        }
    }
}
