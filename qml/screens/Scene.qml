import QtQuick
import Fairground

// A whole screen: a backdrop, and the tools in its corner.
KeyScope {
    id: scene

    required property SheetStack sheets
    required property string backdrop
    // The part of the backdrop that shows in a window of any shape.
    readonly property alias middle: middleArea
    readonly property alias toolbar: tools
    property bool showsEditorTool: true
    // As a lone player gave it. It is handed on to the next game of the same kind.
    property string playerName
    property alias leadingTools: leading.data
    property alias trailingTools: trailing.data
    // Leaving would lose something, as the warning says.
    property bool underWay: false
    property string leaveTitle: qsTr("Leave this game?")
    property string leaveWarning
    //: A button that goes back to the game
    property string stayText: qsTr("Keep playing")
    property Sheet leaveQuestion: null

    function askToLeave(action: var): void {
        if (leaveQuestion !== null && leaveQuestion.visible)
            sheets.close(leaveQuestion);
        leaveQuestion = sheets.ask(leaveTitle, leaveWarning, /*: A button that abandons the game */ qsTr("Leave"), stayText, action);
    }

    function showReport(path: string): void {
        const report = MatchController.report(path);
        if (report.opened)
            sheets.openFile("classroom/ReportSheet", {
                "sheets": sheets,
                "path": path,
                "report": report
            });
    }

    function showLobby(): void {
        sheets.openFile("phones/LobbySheet", {
            "sheets": sheets
        });
    }

    function openSettings(page: string): void {
        sheets.openFile("screens/SettingsSheet", {
            "page": page
        });
    }

    // Not a pane, whose every text a screen reader would read whenever it got the focus.
    Accessible.role: Accessible.Client

    Image {
        anchors.fill: parent
        z: -2
        source: width > 0 && height > 0 && !Theme.highContrast ? "image://backdrop/" + scene.backdrop : ""
        sourceSize: Qt.size(width, height) // qmllint disable type
        cache: false
        smooth: false
    }

    Item {
        id: middleArea

        anchors.centerIn: parent
        width: Theme.px(1280)
        height: Theme.px(720)
    }

    Row {
        id: tools

        anchors.left: parent.left
        anchors.top: parent.top
        anchors.margins: Theme.margin
        z: 2
        spacing: Theme.px(8)

        Row {
            id: leading

            spacing: tools.spacing
        }

        ToolButton {
            id: editorTool

            objectName: "backToEditor"
            visible: StageController.playingFromEditor && scene.showsEditorTool
            iconName: "edit"
            text: qsTr("Back to the editor")
            onClicked: StageController.backToEditor()
        }

        ToolButton {
            objectName: "mute"
            iconName: Settings.muted ? "muted" : "sound"
            //: M is the key, in every language
            text: Settings.muted ? qsTr("Turn sound on (M)") : qsTr("Turn sound off (M)")
            onClicked: Settings.muted = !Settings.muted
        }

        ToolButton {
            objectName: "fullScreen"
            iconName: Settings.fullScreen ? "window" : "full-screen"
            text: Settings.fullScreen ? qsTr("Leave full screen (F11)") : qsTr("Full screen (F11)")
            onClicked: Settings.fullScreen = !Settings.fullScreen
        }

        ToolButton {
            objectName: "settings"
            visible: !editorTool.visible
            iconName: "settings"
            //: A button
            text: qsTr("Settings")
            onClicked: scene.openSettings("general")
        }

        Row {
            id: trailing

            spacing: tools.spacing
        }
    }
}
