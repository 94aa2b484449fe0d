pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The probability lab: the wheel or the board on one side, a chart on the other, and the trials below.
Scene {
    id: scene

    required property Lab lab
    readonly property chartView chart: lab.chart
    readonly property labSettingsView settings: lab.settings
    readonly property bool darts: lab.game === "darts"
    readonly property LabProp prop: darts ? boardPlace.item as LabProp : wheelPlace.item as LabProp
    property string errorText
    property int errorCount: 0

    function tryOnce(): void {
        if (!chart.predicting && !chart.full && !lab.running)
            prop.tryOnce();
    }

    function goHome(): void {
        if (underWay)
            askToLeave(() => StageController.leave());
        else
            StageController.leave();
    }

    function openSheet(name: string): void {
        lab.stop();
        sheets.openFile("lab/" + name, {
            "lab": lab
        });
    }

    function saveChart(): void {
        // A picture of the same size whatever the window's.
        board.grabToImage(result => scene.lab.exportChart(result.image), Qt.size(1744, Math.round(1744 * board.height / board.width)));
    }

    objectName: "labScene"
    backdrop: darts ? "wall" : "castle"
    showsEditorTool: false
    underWay: lab.used
    leaveTitle: qsTr("Leave the lab?")
    leaveWarning: qsTr("The predictions and the results will not be kept.")
    //: A button that goes back to the probability lab
    stayText: qsTr("Stay")
    narration: lab.running ? "" : errorText !== "" ? errorText : chart.predicting ? Say.lines([chart.title, trials.invitation]) : Say.lines([prop?.spoken ?? "", board.spoken])
    Accessible.name: title.text

    Component.onCompleted: Sounds.prepare()
    onEscaped: goHome()
    onTyped: character => {
        if (character === " ")
            tryOnce();
    }

    leadingTools: [
        ToolButton {
            objectName: "home"
            iconName: "home"
            text: qsTr("Back to the fair (Esc)")
            onClicked: scene.goHome()
        },
        ToolButton {
            objectName: "undo"
            enabled: scene.lab.canUndo
            iconName: "undo"
            //: A button
            text: qsTr("Undo")
            onClicked: scene.lab.undo()
        }
    ]

    Shortcut {
        sequences: ["Ctrl+Z"]
        // A trial that is being shown belongs to the new experiment.
        enabled: scene.enabled && scene.lab.canUndo && InputFilter.animation === null
        onActivated: scene.lab.undo()
    }

    Connections {
        function onRefused(reason: string): void {
            if (scene.enabled) {
                scene.errorText = reason;
                ++scene.errorCount;
                errorTimer.restart();
            }
        }

        function onSaved(target: string): void {
            scene.sheets.tell(qsTr("The file is saved"), target);
        }

        function onNotSaved(reason: string): void {
            scene.sheets.tell(qsTr("The file was not saved"), reason);
        }

        target: scene.lab
    }

    Timer {
        id: errorTimer

        interval: Theme.errorShown
        onTriggered: scene.errorText = ""
    }

    Item {
        id: side

        anchors.left: scene.middle.left
        anchors.leftMargin: Theme.margin
        y: scene.middle.y + Theme.px(74)
        width: Theme.px(360)
        height: Theme.px(556)

        GoldText {
            id: title

            width: parent.width
            size: Theme.px(40)
            //: Where a class tries out the odds of the wheel and the dartboard
            text: qsTr("Probability lab")
        }

        Optional {
            id: wheelPlace

            active: !scene.darts

            LabWheel {
                lab: scene.lab
                settings: scene.settings
                chart: scene.chart
                onPressed: scene.tryOnce()
            }
        }

        Optional {
            id: boardPlace

            active: scene.darts

            LabBoard {
                lab: scene.lab
                settings: scene.settings
                chart: scene.chart
                onPressed: scene.tryOnce()
            }
        }

        ButtonRow {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            room: parent.width
            spacing: Theme.px(8)

            LabButton {
                objectName: "changeProps"
                text: scene.darts ? qsTr("Change the board") : qsTr("Change the wheel")
                onClicked: scene.openSheet(scene.darts ? "BoardSheet" : "WheelSheet")
            }

            LabButton {
                objectName: "seed"
                //: A button: the number that decides the random draws
                text: qsTr("Seed")
                onClicked: scene.openSheet("SeedSheet")
            }
        }
    }

    Tabs {
        anchors.right: board.right
        y: scene.middle.y + Theme.margin
        width: board.width
        pages: Array.from(scene.lab.pageNames)
        names: Array.from(scene.lab.pageTitles)
        current: scene.lab.page
        onTurned: page => scene.lab.page = page
    }

    LabChart {
        id: board

        anchors.right: scene.middle.right
        anchors.rightMargin: Theme.margin
        y: scene.middle.y + Theme.px(82)
        width: Theme.px(872)
        height: Theme.px(492)
        lab: scene.lab
        chart: scene.chart
        settings: scene.settings
    }

    ChartTools {
        anchors.right: board.right
        anchors.bottom: side.bottom
        room: board.width
        lab: scene.lab
        chart: scene.chart
        onStrategyWanted: scene.openSheet("StrategySheet")
        onPictureWanted: scene.saveChart()
    }

    TrialBar {
        id: trials

        anchors.horizontalCenter: parent.horizontalCenter
        y: scene.middle.y + Theme.px(644)
        width: Theme.px(1244)
        lab: scene.lab
        chart: scene.chart
        errorText: scene.errorText
        errorCount: scene.errorCount
        onOneWanted: scene.tryOnce()
    }
}
