import QtQuick
import Fairground

// How a classic game is played.
Sheet {
    id: sheet

    required property list<string> rules
    required property bool begun

    signal accepted

    objectName: "rulesSheet"
    bodyWidth: Theme.px(900)
    narration: Say.lines([title, ...rules])
    escapable: begun

    onEscaped: if (!begun)
        StageController.leave()

    buttons: [
        Button {
            visible: !sheet.begun
            //: A button that goes back to the home screen
            text: qsTr("Back")
            onClicked: StageController.leave()
        },
        Button {
            objectName: "begin"
            text: sheet.begun ? /*: A button that goes back to the game */ qsTr("Keep playing") : /*: A button that starts the game */ qsTr("Let's play!")
            primary: true
            preferred: true
            onClicked: {
                sheet.closed();
                sheet.accepted();
            }
        }
    ]

    RuleList {
        objectName: "ruleList"
        rules: sheet.rules
        tallest: Theme.px(450)
    }
}
