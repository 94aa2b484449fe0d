import QtQuick
import Fairground

// A message, or a question whose safe answer has the focus.
Sheet {
    id: sheet

    required property string message
    required property string yes // Empty for a message.
    required property string no
    required property var action // A function, or null.

    function agree(): void {
        const agreed = action;
        closed();
        agreed();
    }

    objectName: "notice"
    narration: Say.lines([title, message])

    onTyped: character => {
        if (yes !== "" && KeyNames.isYes(character))
            agree();
        else if (yes !== "" && KeyNames.isNo(character))
            closed();
    }

    buttons: [
        Button {
            objectName: "noticeYes"
            visible: sheet.yes !== ""
            text: sheet.yes
            key: KeyNames.yes
            onClicked: sheet.agree()
        },
        Button {
            objectName: "noticeNo"
            text: sheet.no
            key: sheet.yes !== "" ? KeyNames.no : ""
            primary: true
            preferred: true
            onClicked: sheet.closed()
        }
    ]

    Paragraph {
        objectName: "noticeText"
        text: sheet.message
    }
}
