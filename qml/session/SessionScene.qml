pragma ComponentBehavior: Bound
import QtQuick
import Fairground

// What every game's scene is built on, for a lone player and for teams: the session, its question, and in a match
// the scores and the host. A game adds its play, and the rest of the screen for a lone player.
Scene {
    id: scene

    required property GameSession session
    // The same classic game was played just before, so there is no need to explain it.
    required property bool again

    // What a game sets. `animating` holds back the result of a play until `session.reveal()`.
    property TeamWords teamWords
    property bool animating: false
    property rect questionRect: area
    // For a team that has choices in its play.
    property Item playEntry: null
    property string playSpoken
    // For a lone player. There is no rules sheet without `rules`.
    property list<string> rules
    property bool begun: again || !solo
    property Item soloEntry: null
    property bool soloChoosing: false
    property string soloNarration

    readonly property bool solo: session.solo
    readonly property sessionView shown: session.shown
    readonly property sessionView ahead: session.ahead
    readonly property alias questions: questionArea
    readonly property bool showsPlay: ahead.playing || ahead.played
    readonly property bool waiting: questionArea.deciding || animating
    readonly property TeamFrame frame: framePlace.item as TeamFrame
    readonly property TeamHost host: hostPlace.item as TeamHost
    // In a match, where the game may draw, and where its winnings fly to.
    readonly property rect area: frame?.area ?? Qt.rect(0, 0, width, height)
    readonly property point scorePoint: frame?.scorePoint ?? Qt.point(0, 0)
    property Sheet pauseSheet: null
    property int serialBefore: 0
    property string saveFault

    // A move of the game's own is about to make `ahead` into `next`. This is when its animation starts.
    signal playMade(sessionView next)
    // The rules do not let the player leave just now.
    signal leaveRefused

    // For a lone player's move that has no animation.
    function takeAndReveal(offer: moveOffer): void {
        if (session.take(offer))
            Sounds.play("pop");
    }

    function showRules(): void {
        sheets.open(rulesSheet, {});
    }

    function goHome(): void {
        session.saveNow();
        if (!ahead.mayLeave)
            leaveRefused();
        else if (underWay)
            askToLeave(() => StageController.leave());
        else
            StageController.leave();
    }

    function skip(): void {
        if (shown.skipWouldRepeat)
            sheets.ask(qsTr("Skip this question?"), qsTr("No new question is left, so one would repeat."), /*: A button that leaves a question out */ qsTr("Skip"), /*: A button */ qsTr("Back"), () => scene.session.take(scene.shown.skip));
        else
            session.take(shown.skip);
    }

    function spendSearch(): void {
        if (solo)
            takeAndReveal(shown.search.use);
        else
            session.take(shown.search.use);
    }

    function useLifeline(name: string, use: moveOffer): void {
        if (name === "fifty" || !use.legal)
            session.take(use); // If it is spent, the session says so.
        else if (name === "audience")
            sheets.open(audience, {});
        else if (Settings.searchEngine !== "hint")
            sheets.open(search, {});
        else if (shown.question.hint.trim() !== "")
            spendSearch();
        else if (solo)
            sheets.tell(qsTr("Keep it for later", "to a lone player"), qsTr("This question has no hint, so the lifeline is not spent.", "to a lone player"));
        else
            sheets.tell(qsTr("Keep it for later"), qsTr("This question has no hint, so the lifeline is not spent."));
    }

    function reportSaveFault(): void {
        sheets.tell(qsTr("This match is not being saved"), saveFault + "\n" + qsTr("You can play on. Fairground will keep trying to save it."));
    }

    objectName: solo ? session.game + "Scene" : "matchScene"
    // A match is saved, and a game played from the editor has no score to keep.
    underWay: solo ? begun && !shown.over && !StageController.playingFromEditor : session.unsaved
    leaveWarning: solo ? qsTr("The game is not over, and its score will not be kept.") : qsTr("The latest moves and votes could not be saved, and would be lost.")
    entry: shown.asking ? questionArea.firstOption : solo ? soloEntry : playEntry
    choosing: solo ? soloChoosing : shown.asking || shown.playing
    narration: {
        if (solo)
            return soloNarration;
        if (waiting || host === null || frame === null)
            return "";
        if (shown.asking)
            return Say.lines([host.headline, questionArea.spoken, host.detail]);
        return Say.lines([host.headline, shown.judged ? questionArea.spoken : shown.over ? frame.spoken : shown.playing ? playSpoken : "", Say.plainly(host.detail)]);
    }
    Accessible.name: session.title

    Component.onCompleted: {
        Sounds.prepare();
        if (!solo && !shown.undo.legal && !shown.redo.legal)
            questionArea.animateIn();
    }
    onEscaped: solo || shown.over ? goHome() : session.paused = true
    onTyped: character => {
        if (!solo && !host.take(character))
            questionArea.choose(KeyNames.option(character));
    }

    leadingTools: [
        ToolButton {
            objectName: "home"
            iconName: "home"
            text: scene.solo ? qsTr("Back to the fair (Esc)") : qsTr("Back to the fair. The match is saved.")
            onClicked: scene.goHome()
        },
        ToolButton {
            objectName: "rules"
            visible: scene.solo && scene.rules.length > 0
            iconName: "help"
            text: qsTr("How to play")
            onClicked: scene.showRules()
        },
        ToolButton {
            objectName: "undo"
            visible: !scene.solo
            enabled: scene.shown.undo.legal
            iconName: "undo"
            //: A button
            text: qsTr("Undo")
            onClicked: scene.session.take(scene.shown.undo)
        },
        ToolButton {
            objectName: "pause"
            visible: !scene.solo
            iconName: "pause"
            text: qsTr("Pause, and the teacher's controls (Esc)")
            onClicked: scene.session.paused = true
        },
        ToolButton {
            objectName: "unsaved"
            visible: scene.session.unsaved
            iconName: "warning"
            text: qsTr("This match is not being saved")
            onClicked: scene.reportSaveFault()
        }
    ]

    Binding {
        target: scene.session
        property: "held"
        value: !scene.enabled || !Theme.awake || questionArea.busy
        restoreMode: Binding.RestoreNone
    }

    Connections {
        function onMoving(kind: int, next: sessionView): void {
            InputFilter.finishAnimation();
            scene.serialBefore = scene.shown.serial;
            if (kind === GameSession.Playing)
                scene.playMade(next);
            else
                questionArea.startAnimationFor(kind);
        }

        function onMoved(): void {
            // A lifeline's sheet must not outlive its team's turn to answer.
            if (!scene.solo && !scene.session.paused && (scene.ahead.serial !== scene.serialBefore || scene.waiting))
                scene.sheets.closeAll();
            if (!scene.waiting)
                scene.session.reveal();
            if (scene.shown.asking && scene.shown.serial > scene.serialBefore && !scene.shown.redo.legal && !scene.session.paused)
                questionArea.animateIn();
        }

        function onRefused(reason: string): void {
            // The host window shows its own refusals.
            if (scene.solo || scene.Window.active)
                //: A heading over the reason why something cannot be done
                scene.sheets.tell(qsTr("Not now"), reason);
        }

        function onSaveFailed(reason: string): void {
            scene.saveFault = reason;
            scene.reportSaveFault();
        }

        function onPausedChanged(): void {
            if (scene.session.paused && scene.pauseSheet === null) {
                InputFilter.finishAnimation();
                scene.pauseSheet = scene.sheets.open(pause, {});
            } else if (!scene.session.paused && scene.pauseSheet !== null) {
                scene.pauseSheet = null;
                scene.sheets.closeAll();
            }
        }

        target: scene.session
    }

    Shortcut {
        sequences: ["Ctrl+Z"]
        enabled: scene.enabled && scene.ahead.undo.legal
        onActivated: scene.session.take(scene.ahead.undo)
    }

    Shortcut {
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        enabled: scene.enabled && scene.ahead.redo.legal
        onActivated: scene.session.take(scene.ahead.redo)
    }

    Optional {
        id: framePlace

        active: !scene.solo

        TeamFrame {
            width: scene.width
            height: scene.host?.y ?? scene.height
            session: scene.session
            shown: scene.shown
            toolbar: scene.toolbar
            asking: scene.shown.asking && !scene.waiting
            onLobbyWanted: scene.showLobby()
        }
    }

    QuestionArea {
        id: questionArea

        x: scene.questionRect.x
        y: scene.questionRect.y
        width: scene.questionRect.width
        height: scene.questionRect.height
        visible: scene.begun && (scene.shown.asking || scene.shown.judged) && !scene.showsPlay
        session: scene.session
        shown: scene.shown
        ahead: scene.ahead
    }

    Optional {
        id: hostPlace

        active: !scene.solo

        TeamHost {
            anchors.left: scene.left
            anchors.right: scene.right
            anchors.bottom: scene.bottom
            anchors.margins: Theme.gap
            z: 1
            session: scene.session
            shown: scene.shown
            words: scene.teamWords
            waiting: scene.waiting
            onLifelineChosen: (name, use) => scene.useLifeline(name, use)
            onReportWanted: scene.showReport(scene.session.path)
            onHomeWanted: scene.goHome()
        }
    }

    Component {
        id: rulesSheet

        RulesSheet {
            title: scene.session.title
            rules: scene.rules
            begun: scene.begun
            onAccepted: scene.begun = true
        }
    }

    Component {
        id: search

        SearchSheet {
            keywords: scene.shown.question.keywords
            address: scene.shown.question.searchAddress
            onSearched: scene.spendSearch()
        }
    }

    Component {
        id: audience

        AudienceSheet {
            question: scene.shown.question
            turnout: scene.session.turnout
            onCounted: scene.session.askAudience(hands)
        }
    }

    Component {
        id: pause

        PauseSheet {
            session: scene.session
            sheets: scene.sheets
            gameRules: scene.teamWords.rules
            onSkipWanted: scene.skip()
        }
    }
}
