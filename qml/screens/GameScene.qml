pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// What the games' scenes share: the game being played, its rules, and asking before it is left.
Scene {
    id: scene

    required property Play play
    // The same game was played just before, so there is no need to explain it.
    required property bool again
    required property string playerName

    // Sentences for the rules sheet. None if the scene shows its rules itself.
    property var rules: []
    property bool begun: again

    // See Play. Each read of its properties makes a new copy, so these are read once.
    readonly property var scenery: play.scenery
    readonly property var shown: play.shown
    readonly property var ahead: play.state

    // The rules do not let the player leave just now.
    signal heldBack

    function showRules(): void {
        sheets.open(rulesSheet, {});
    }

    function goHome(): void {
        if (!play.mayLeave)
            heldBack();
        else if (underWay)
            askToLeave(() => StageController.leave());
        else
            StageController.leave();
    }

    // An action that needs no animation.
    function actAtOnce(action: string): void {
        if (play.act(action)) {
            Sounds.play("pop");
            play.reveal();
        }
    }

    // A rehearsal has no score to keep.
    underWay: begun && !shown.over && !StageController.rehearsing
    leaveWarning: qsTr("The game is not over, and its score will not be kept.")
    Accessible.name: play.title

    Component.onCompleted: Sounds.prepare()
    onEscaped: goHome()

    leadingTools: [
        ToolButton {
            objectName: "home"
            icon: "home"
            text: qsTr("Back to the fair (Esc)")
            onClicked: scene.goHome()
        },
        ToolButton {
            objectName: "rules"
            visible: scene.rules.length > 0
            icon: "help"
            text: qsTr("How to play")
            onClicked: scene.showRules()
        }
    ]

    Component {
        id: rulesSheet

        Sheet {
            id: sheet

            objectName: "rulesSheet"
            title: scene.play.title
            bodyWidth: Theme.px(900)
            narration: Say.lines([title, ...scene.rules])
            escapable: scene.begun
            onEscaped: if (!scene.begun)
                StageController.leave()

            buttons: [
                Button {
                    visible: !scene.begun
                    //: A button that goes back to the home screen
                    text: qsTr("Back")
                    onClicked: StageController.leave()
                },
                Button {
                    objectName: "begin"
                    text: scene.begun ? /*: A button that goes back to the game */ qsTr("Keep playing") : /*: A button that starts the game */ qsTr("Let's play!")
                    primary: true
                    preferred: true
                    onClicked: {
                        sheet.closed();
                        scene.begun = true;
                    }
                }
            ]

            RuleList {
                objectName: "ruleList"
                rules: scene.rules
                tallest: Theme.px(450)
            }
        }
    }
}
