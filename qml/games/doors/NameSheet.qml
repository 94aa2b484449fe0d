import QtQuick
import Fairground

// Greets the player and asks their name, which they may leave out on a board with no keyboard.
Sheet {
    id: sheet

    signal named(string name)

    function accept(): void {
        field.focus = false; // Commits what an input method is still composing.
        closed();
        named(field.text.trim());
    }

    objectName: "nameSheet"
    title: qsTr("Welcome to Treasure Doors!")
    escapable: false
    narration: Say.lines([title, question.text])
    onEscaped: StageController.leave()

    buttons: [
        Button {
            //: A button
            text: qsTr("Back")
            onClicked: StageController.leave()
        },
        Button {
            objectName: "nameDone"
            //: A button
            text: qsTr("Continue")
            primary: true
            onClicked: sheet.accept()
        }
    ]

    Art {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(120)
        height: Theme.px(195)
        name: "doors/treasure"

        Art {
            x: -Theme.px(22.5)
            y: -Theme.px(30)
            width: Theme.px(165)
            height: Theme.px(240)
            name: "doors/frame"
        }

        transform: Translate {
            y: Theme.px(10)
        }
    }

    Label {
        id: question

        width: parent.width
        topPadding: Theme.px(22)
        text: qsTr("What is your name?")
        font.pixelSize: Theme.largeText
        wrapMode: Text.Wrap
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(520)
        height: Theme.px(70)
        color: Theme.cream
        border.color: field.activeFocus ? Theme.focus : Theme.gold

        TextInput {
            id: field

            objectName: "name"
            anchors.fill: parent
            anchors.margins: Theme.px(8)
            focus: true
            activeFocusOnTab: true
            clip: true
            maximumLength: 30
            selectByMouse: true
            color: Theme.ink
            selectionColor: Theme.violet
            font.family: Theme.family
            font.pixelSize: Theme.px(Theme.large ? 42 : 36)
            font.bold: true
            horizontalAlignment: TextInput.AlignHCenter
            verticalAlignment: TextInput.AlignVCenter
            Accessible.role: Accessible.EditableText
            Accessible.name: question.text
            Keys.onReturnPressed: sheet.accept()
            Keys.onEnterPressed: sheet.accept()
        }
    }
}
