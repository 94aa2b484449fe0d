pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Stops the timer and covers the question, with all that a teacher may want to put right.
Sheet {
    id: sheet

    required property GameSession session
    required property SheetStack sheets
    readonly property var shown: session.shown
    readonly property var scenery: session.scenery
    readonly property var rules: {
        const lines = [qsTr("The teams take turns. Each has one question in every round.")];
        if (scenery.game === "darts")
            lines.push(qsTr("A right answer earns a throw."), qsTr("The dart lands at random, and the ring that it hits gives the points."));
        if (scenery.game === "doors")
            lines.push(qsTr("A right answer earns a spin of the wheel."), qsTr("Pick a door first. Its own token, or a better one, wins its treasure."));
        if (scenery.game === "doors" && scenery.levels > 1)
            lines.push(qsTr("The treasures grow in the later rounds."));
        if (scenery.game === "millionaire")
            lines.push(qsTr("Each team climbs its own ladder, and has its own lifelines."), scenery.knockout ? qsTr("A wrong answer puts a team out, on its last step with a shield.") : qsTr("A wrong answer drops a team to its last step with a shield, and it plays on."));
        if (scenery.steals)
            lines.push(qsTr("The next team may steal a missed question, at no risk."));
        return lines;
    }

    signal skipWanted

    function goOnWith(move: string): void {
        session.paused = false;
        session.act(move);
    }

    objectName: "pauseSheet"
    //: The title of the sheet that shows while the match waits
    title: qsTr("Paused")
    bodyWidth: Theme.px(1000)
    escapable: false
    narration: Say.lines([title, ...rules])
    onEscaped: session.paused = false
    // A file that is opened closes every sheet.
    onVisibleChanged: if (!visible)
        session.paused = false

    buttons: Button {
        objectName: "goOn"
        //: A button that goes back to the game
        text: qsTr("Keep playing")
        primary: true
        preferred: true
        onClicked: sheet.session.paused = false
    }

    RuleList {
        rules: sheet.rules
        tallest: Theme.px(230)
    }

    Grid {
        id: tools

        readonly property int cell: Math.floor((sheet.bodyWidth - 2 * spacing) / 3)

        topPadding: Theme.px(6)
        columns: 3
        spacing: Theme.gap

        Button {
            objectName: "skip"
            width: tools.cell
            widest: width - trimWidth
            visible: sheet.shown.phase === "ask" || sheet.shown.phase === "verdict"
            icon: "skip"
            text: qsTr("Skip this question")
            onClicked: {
                sheet.session.paused = false;
                sheet.skipWanted();
            }
        }

        Button {
            objectName: "correct"
            width: tools.cell
            widest: width - trimWidth
            icon: "edit"
            text: qsTr("Correct a score")
            onClicked: sheet.sheets.open(scores, {})
        }

        Button {
            objectName: "finish"
            width: tools.cell
            widest: width - trimWidth
            visible: sheet.shown.canFinish
            icon: "flag"
            text: sheet.shown.betweenRounds ? qsTr("End the match now") : qsTr("End after this round")
            onClicked: sheet.goOnWith("finish")
        }

        Button {
            objectName: "openHost"
            width: tools.cell
            widest: width - trimWidth
            icon: "screen"
            //: A button that opens the teacher's own window, on a second screen
            text: qsTr("Host window")
            onClicked: MatchController.hostWindowRequested()
        }

        Button {
            objectName: "redo"
            width: tools.cell
            widest: width - trimWidth
            visible: sheet.shown.canRedo
            icon: "redo"
            //: A button
            text: qsTr("Redo")
            onClicked: sheet.goOnWith("redo")
        }
    }

    Component {
        id: scores

        ScoresSheet {
            session: sheet.session
        }
    }
}
