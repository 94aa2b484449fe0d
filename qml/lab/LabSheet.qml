import QtQuick
import Fairground

// A sheet that changes the lab at once, and says so if a change is refused.
Sheet {
    id: sheet

    required property Lab lab
    readonly property labSettingsView settings: lab.settings
    // What the note says while there is no error.
    property string note: qsTr("A change starts the experiment again. The pack stays as it is.")
    property string errorText
    property bool restores: true

    narration: Say.lines([title, errorText !== "" ? errorText : note])
    onSettingsChanged: errorText = ""

    buttons: [
        Button {
            objectName: "restoreProps"
            visible: sheet.restores
            //: A button that undoes every change to the wheel or the board
            text: qsTr("As in the pack")
            onClicked: sheet.lab.restoreSettings()
        },
        DoneButton {
            objectName: "labDone"
            onClicked: {
                // A number that is being typed counts too.
                const before = sheet.errorText;
                forceActiveFocus();
                if (sheet.errorText === "" || sheet.errorText === before)
                    sheet.closed();
            }
        }
    ]

    FitText {
        objectName: "labNote"
        width: sheet.bodyWidth
        height: Theme.px(40)
        text: sheet.errorText !== "" ? sheet.errorText : sheet.note
        size: Theme.buttonText
        bold: sheet.errorText !== ""
        color: sheet.errorText !== "" ? Theme.rose : Theme.quiet

        Connections {
            function onRefused(reason: string): void {
                sheet.errorText = reason;
            }

            target: sheet.lab
        }
    }
}
