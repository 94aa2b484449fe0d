import QtQuick
import Fairground

// The seed of the lab's experiment, to note down or to type in.
LabSheet {
    id: sheet

    objectName: "seedSheet"
    //: A button: the number that decides the random draws
    title: qsTr("Seed")
    note: qsTr("The same seed always gives the same results. Typing one starts again.")
    restores: false

    Field {
        id: field

        property bool typed: false

        objectName: "seedField"
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(300)
        text: sheet.lab.seed
        name: sheet.title
        inputMethodHints: Qt.ImhDigitsOnly
        onEdited: typed = true
        onFinished: text => {
            if (typed && sheet.lab.useSeed(text))
                sheet.errorText = "";
            typed = false;
            field.restore();
        }
    }

    Toggle {
        objectName: "keepSeed"
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(560)
        //: A tick box
        text: qsTr("Keep this seed after a reset")
        checked: sheet.lab.repeating
        onClicked: sheet.lab.repeating = !checked
    }
}
