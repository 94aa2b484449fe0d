pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A match of teams: whose turn it is, the question, the spin or throw that it earns, and the scores.
Scene {
    id: scene

    required property GameSession session
    // See GameSession. Each read of its properties makes a new copy, so these are read once.
    readonly property var scenery: session.scenery
    readonly property var shown: session.shown
    readonly property var ahead: session.state
    readonly property var turnout: session.turnout
    readonly property var team: shown.teams[shown.team - 1]
    readonly property bool over: shown.phase === "over"
    readonly property bool rewarding: ahead.phase === "pick" || ahead.phase === "result"
    readonly property bool waiting: floor.deciding || reward.running
    property Sheet pauseSheet: null
    property int askedBefore: 0
    property string saveFault

    function scoreText(units: real): string {
        return scenery.points ? Say.number(units) : Say.money(units);
    }

    function act(move: string): void {
        session.act(move);
    }

    function goHome(): void {
        session.saveNow();
        if (underWay)
            askToLeave(() => StageController.leave());
        else
            StageController.leave();
    }

    function skip(): void {
        if (shown.skipWouldRepeat)
            sheets.ask(qsTr("Skip this question?"), qsTr("No new question is left, so one would repeat."), /*: A button that leaves a question out */ qsTr("Skip"), /*: A button */ qsTr("Back"), () => scene.act("skip"));
        else
            act("skip");
    }

    function useLifeline(lifeline: string): void {
        if (lifeline === "fifty" || !shown.usable.includes(lifeline))
            act(lifeline === "audience" ? "audience" + " 1".repeat(shown.question.options.length) : lifeline); // If it is spent, the match says so.
        else if (lifeline === "audience")
            sheets.open(audience, {});
        else if (Settings.searchEngine !== "hint")
            sheets.open(search, {});
        else if (shown.question.hint.trim() === "")
            sheets.tell(qsTr("Keep it for later"), qsTr("This question has no hint, so the lifeline is not spent."));
        else
            act(lifeline);
    }

    function tellOfSaving(): void {
        sheets.tell(qsTr("This match is not being saved"), saveFault + "\n" + qsTr("You can play on. Fairground will keep trying to save it."));
    }

    function followPause(): void {
        if (session.paused && pauseSheet === null) {
            InputFilter.finishAnimation();
            pauseSheet = sheets.open(pause, {});
        } else if (!session.paused && pauseSheet !== null) {
            pauseSheet = null;
            sheets.closeAll();
        }
    }

    objectName: "matchScene"
    backdrop: ({
            "doors": "castle",
            "darts": "wall",
            "millionaire": "studio"
        })[scenery.game]
    underWay: session.unsaved
    leaveWarning: qsTr("The latest moves and votes could not be saved, and would be lost.")
    entry: shown.phase === "ask" ? floor.firstOption : reward.firstChoice
    choosing: shown.phase === "ask" || shown.phase === "pick"
    narration: {
        if (waiting)
            return "";
        if (shown.phase === "ask")
            return Say.lines([host.headline, floor.spoken, host.detail]);
        return Say.lines([host.headline, shown.phase === "verdict" ? floor.spoken : over ? scoreboard.spoken : reward.spoken, Say.plainly(host.detail)]);
    }
    Accessible.name: scenery.title

    Component.onCompleted: {
        Sounds.prepare();
        if (!shown.canUndo && !shown.canRedo)
            floor.bringIn();
    }
    onEscaped: over ? goHome() : session.paused = true
    onTyped: character => {
        if (host.take(character))
            return;
        if (shown.phase === "ask")
            floor.choose(KeyNames.option(character));
        else if (shown.phase === "pick" && Number(character) >= 1 && Number(character) <= scenery.doors.length)
            act("door " + character);
    }

    leadingTools: [
        ToolButton {
            objectName: "home"
            icon: "home"
            text: qsTr("Back to the fair. The match is saved.")
            onClicked: scene.goHome()
        },
        ToolButton {
            objectName: "undo"
            enabled: scene.shown.canUndo
            icon: "undo"
            //: A button
            text: qsTr("Undo")
            onClicked: scene.act("undo")
        },
        ToolButton {
            objectName: "pause"
            icon: "pause"
            text: qsTr("Pause, and the teacher's controls (Esc)")
            onClicked: scene.session.paused = true
        },
        ToolButton {
            objectName: "unsaved"
            visible: scene.session.unsaved
            icon: "warning"
            text: qsTr("This match is not being saved")
            onClicked: scene.tellOfSaving()
        }
    ]

    Binding {
        target: scene.session
        property: "held"
        value: !scene.enabled || !Theme.awake || floor.busy
        restoreMode: Binding.RestoreNone
    }

    Connections {
        function onMoving(verb: string): void {
            InputFilter.finishAnimation();
            scene.askedBefore = scene.shown.asking;
            floor.anticipate(verb);
            reward.anticipate(verb);
        }

        function onMoved(): void {
            // A lifeline's sheet must not outlive its team's turn to answer.
            if (!scene.session.paused && (scene.ahead.asking !== scene.askedBefore || scene.waiting))
                scene.sheets.closeAll();
            if (!scene.waiting)
                scene.session.reveal();
            if (scene.shown.asking > scene.askedBefore && !scene.shown.canRedo && !scene.session.paused)
                floor.bringIn();
        }

        function onRefused(reason: string): void {
            if (scene.Window.active)
                //: A heading over the reason why something cannot be done
                scene.sheets.tell(qsTr("Not now"), reason);
        }

        function onSaveFailed(reason: string): void {
            scene.saveFault = reason;
            scene.tellOfSaving();
        }

        function onPausedChanged(): void {
            scene.followPause();
        }

        target: scene.session
    }

    Shortcut {
        sequences: ["Ctrl+Z"]
        enabled: scene.enabled && scene.ahead.canUndo
        onActivated: scene.act("undo")
    }

    Shortcut {
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        enabled: scene.enabled && scene.ahead.canRedo
        onActivated: scene.act("redo")
    }

    Optional {
        active: scene.scenery.game === "millionaire"

        Spotlights {
            anchors.fill: scene
        }
    }

    TurnBanner {
        anchors.left: scene.toolbar.right
        anchors.right: scoreboard.left
        anchors.top: parent.top
        anchors.margins: Theme.gap
        visible: !scene.over
        team: scene.team
        shown: scene.shown
        seconds: scene.scenery.seconds > 0 && scene.shown.phase === "ask" ? scene.session.secondsLeft : 0
    }

    Scoreboard {
        id: scoreboard

        anchors.right: parent.right
        anchors.top: parent.top
        anchors.bottom: phones.top
        anchors.margins: Theme.gap
        anchors.bottomMargin: Theme.px(4)
        width: Theme.px(236)
        visible: !scene.over
        teams: scene.shown.teams
        playing: scene.shown.team
        scoreText: scene.scoreText
    }

    PhonesButton {
        id: phones

        anchors.right: scoreboard.right
        anchors.bottom: host.top
        anchors.bottomMargin: Theme.px(8)
        width: scoreboard.width
        visible: !scene.over
        turnout: scene.turnout
        asking: host.step === "ask"
        onClicked: scene.showLobby()
    }

    Item {
        id: middle

        anchors.left: parent.left
        anchors.right: scoreboard.left
        anchors.top: scene.toolbar.bottom
        anchors.bottom: host.top
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.px(26)
        visible: !scene.over

        QuestionFloor {
            id: floor

            anchors.fill: parent
            visible: !scene.rewarding
            scenery: scene.scenery
            shown: scene.shown
            ahead: scene.ahead
            onAnswered: option => scene.act("answer " + option)
            onDecided: scene.session.reveal()
        }

        Reward {
            id: reward

            anchors.fill: parent
            visible: scene.rewarding
            scenery: scene.scenery
            shown: scene.shown
            ahead: scene.ahead
            purse: Qt.point(scoreboard.x + scoreboard.width / 2 - middle.x, scoreboard.y + scoreboard.turnCentre - middle.y)
            onPicked: door => scene.act("door " + door)
            onFinished: scene.session.reveal()
        }
    }

    Optional {
        active: scene.over

        Podium {
            anchors.left: scene.left
            anchors.right: scene.right
            anchors.top: scene.top
            anchors.bottom: host.top
            teams: scene.shown.teams
            scoreText: scene.scoreText
        }
    }

    MatchHost {
        id: host

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        scenery: scene.scenery
        shown: scene.shown
        step: scene.waiting ? "waiting" : scene.shown.phase
        turnout: scene.turnout
        onCloseWanted: scene.session.closeQuestion()
        onActed: move => scene.act(move)
        onLifelineChosen: lifeline => scene.useLifeline(lifeline)
        onReportWanted: scene.showReport(scene.session.path)
        onHomeWanted: scene.goHome()
    }

    Component {
        id: search

        SearchSheet {
            keywords: scene.shown.question.keywords
            address: scene.session.searchAddress()
            onSearched: scene.act("search")
        }
    }

    Component {
        id: audience

        AudienceSheet {
            question: scene.shown.question
            turnout: scene.turnout
            onCounted: hands => scene.session.askAudience(hands)
        }
    }

    Component {
        id: pause

        PauseSheet {
            session: scene.session
            sheets: scene.sheets
            onSkipWanted: scene.skip()
        }
    }
}
