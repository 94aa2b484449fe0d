pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Millionaire: the question, the ladder, and the pause before each verdict.
GameScene {
    id: scene

    readonly property var pack: StageController.pack
    readonly property var question: shown.question
    readonly property bool fromTheRight: Language.fromTheRight(question.text, Language.rightToLeft)
    readonly property bool asking: begun && shown.phase === "ask" && !verdict.running
    // The option that waits for “Final answer?”, from 1.
    property int proposed: 0
    readonly property bool judged: ahead.answer !== undefined && verdict.time >= Theme.heldBreath

    // An ordinary question leaves room for the stage to show around it.
    readonly property bool airy: !Theme.large && question.picture === "" && Language.breadth(question.text) <= 130 && options.count <= 4 && options.longest <= 60 && !options.pictured && !options.typeset && !FormulaWords.areIn(question.text)

    function propose(option: int): void {
        if (!asking || option < 1 || option > question.options.length || question.removed.includes(option))
            return;
        proposed = option;
        Sounds.play("pop");
    }

    function confirm(): void {
        verdict.start();
        play.act("answer " + proposed);
        proposed = 0;
        Sounds.play("roll");
    }

    function goOn(): void {
        if (StageController.previewing) {
            StageController.leave();
        } else if (shown.over) {
            sheets.open(result, {});
        } else if (play.act("next")) {
            play.reveal();
            arrival.start();
        }
    }

    function useLifeline(lifeline: string): void {
        if (lifeline === "fifty" && shown.usable.includes(lifeline)) {
            lightsOut.start();
            play.act(lifeline);
            Sounds.play("thud");
        } else if (lifeline === "fifty" || !shown.usable.includes(lifeline)) {
            play.act(lifeline); // The game says why not.
        } else if (Settings.searchEngine !== "hint") {
            sheets.open(search, {});
        } else if (question.hint.trim() === "") {
            sheets.tell(qsTr("Keep it for later"), qsTr("This question has no hint, so the lifeline is not spent."));
        } else {
            actAtOnce(lifeline);
        }
    }

    function offerToWalk(): void {
        //: A heading: stop, and keep the money?
        sheets.ask(qsTr("Walk away?"), Say.fill(qsTr("The game ends, and you keep %1."), [Say.money(shown.score)]), /*: A button: stop, and keep the money */ qsTr("Walk away"), /*: A button that goes back to the game */ qsTr("Keep playing"), () => {
            scene.proposed = 0;
            scene.actAtOnce("walk");
            // An open question shows its answer first.
            if (scene.shown.answer !== undefined)
                scene.goOn();
        });
    }

    // The step that holds this score, from 1, or 0 below the ladder.
    function stepOf(score: real): int {
        return scenery.ladder.findIndex(step => step.value === score) + 1;
    }

    objectName: "millionaireScene"
    backdrop: "studio"
    entry: options.first
    choosing: asking && proposed === 0
    narration: {
        if (!begun || verdict.running || lightsOut.running)
            return "";
        if (proposed > 0)
            return Say.fill(qsTr("%1. Final answer?"), [options.spoken(proposed)]);
        if (shown.phase !== "ask") {
            const missed = shown.phase === "wrong" || shown.phase === "walked" && shown.answer === undefined;
            return Say.lines([host.headline, missed ? Say.fill(qsTr("The right answer was %1"), [options.spoken(question.right)]) : "", Say.plainly(host.detail)]);
        }
        const left = question.options.map((text, index) => question.removed.includes(index + 1) ? "" : options.spoken(index + 1));
        //: Read out. %1 is a clue to the question
        const hint = panel.showsHint ? Say.fill(qsTr("Hint: %1"), [Say.plainly(question.hint)]) : "";
        return Say.lines([heading.text, panel.spoken].concat(left, [hint]));
    }
    rules: {
        const steps = scenery.ladder;
        const lines = [];
        lines.push(Say.fill(qsTr("Answer %Ln question(s) to win %1.", "", steps.length), [Say.money(steps[steps.length - 1].value)]));
        if (scenery.shortened)
            lines.push(qsTr("This pack has few questions, so the ladder is shorter. The top prize is the same."));
        if (StageController.rehearsing && pack.leftOut > 0)
            lines.push(qsTr("%Ln question(s) with problems will not be asked.", "", pack.leftOut));
        lines.push(qsTr("You may walk away at any time and keep what you have won."));
        lines.push(qsTr("A wrong answer ends the game. You fall back to the last step with a shield."));
        if (scenery.lifelines.includes("fifty"))
            lines.push(qsTr("50-50, once a game, leaves the right answer and one wrong one."));
        if (scenery.lifelines.includes("search") && Settings.searchEngine === "hint")
            lines.push(qsTr("“Hint”, once a game, gives you a clue."));
        else if (scenery.lifelines.includes("search"))
            lines.push(Say.fill(qsTr("“Ask %1”, once a game, opens a search in the browser."), [Settings.searchEngineName]));
        return lines;
    }

    Component.onCompleted: again ? arrival.start() : showRules()
    onBegunChanged: if (!again)
        arrival.start()
    onTyped: character => {
        if (!host.take(character))
            propose(KeyNames.option(character));
    }

    Connections {
        function onRefused(reason: string): void {
            //: A heading over the reason why something cannot be done
            scene.sheets.tell(qsTr("Not now"), reason);
        }

        target: scene.play
    }

    Timeline {
        id: arrival

        duration: (scene.question.options.length + 1) * Theme.optionArrival
    }

    Timeline {
        id: verdict

        duration: Theme.heldBreath + Theme.markerClimb
        stillFor: Theme.stillSuspense
        onFinished: scene.play.reveal()
    }

    Timeline {
        id: lightsOut

        duration: Theme.lightsOut
        onFinished: scene.play.reveal()
    }

    SoundCue {
        sound: scene.ahead.phase === "wrong" ? "miss" : scene.ahead.phase === "won" || scene.scenery.ladder[scene.ahead.step - 1].prizeLevel > 0 ? "fanfare" : "right"
        when: scene.judged
    }

    Spotlights {
        anchors.fill: parent
    }

    GoldText {
        id: heading

        objectName: "title"
        anchors.left: scene.airy ? floor.left : scene.toolbar.right
        anchors.right: floor.right
        y: scene.airy ? Math.max(floor.y - Theme.margin, floor.y + panel.y - height - Theme.px(20)) : Theme.px(14)
        size: scene.airy ? Theme.px(58) : Theme.headingText
        //: A heading over a question that is being tried out
        text: StageController.previewing ? qsTr("Preview") : Say.fill(/*: A heading. %1 is the question's number, %2 its prize */ qsTr("Question %1 for %2"), [Say.number(scene.shown.step), Say.money(scene.scenery.ladder[scene.shown.step - 1].value)])
    }

    Ladder {
        id: ladder

        anchors.right: parent.right
        anchors.bottom: host.top
        anchors.margins: Theme.gap
        height: Math.min(implicitHeight, host.y - 2 * Theme.gap)
        width: Theme.px(250)
        steps: scene.scenery.ladder
        playing: scene.shown.phase === "ask" && !scene.judged ? scene.shown.step : 0
        marker: scene.stepOf(scene.shown.score) + (scene.stepOf(scene.ahead.score) - scene.stepOf(scene.shown.score)) * verdict.eased(Theme.heldBreath, Theme.markerClimb)
    }

    Item {
        id: floor

        anchors.left: parent.left
        anchors.right: ladder.left
        anchors.top: scene.toolbar.bottom
        anchors.bottom: host.top
        anchors.margins: Theme.margin
        anchors.leftMargin: scene.airy ? Theme.px(48) : Theme.margin
        anchors.rightMargin: anchors.leftMargin
        visible: scene.begun

        // The question and its options run in the question's direction, whichever the interface has.
        QuestionPanel {
            id: panel

            LayoutMirroring.enabled: scene.fromTheRight
            LayoutMirroring.childrenInherit: true
            anchors.bottom: options.top
            anchors.bottomMargin: Theme.margin
            width: parent.width
            height: Math.min(options.y - Theme.margin, scene.airy ? Math.round(floor.height * 0.35) + (showsHint ? Theme.px(24) : 0) : floor.height)
            question: scene.question
            showsHint: scene.shown.searchUrl !== undefined && Settings.searchEngine === "hint"
        }

        Options {
            id: options

            LayoutMirroring.enabled: scene.fromTheRight
            LayoutMirroring.childrenInherit: true
            anchors.bottom: parent.bottom
            width: parent.width
            room: floor.height
            open: scene.asking
            question: scene.question
            arrived: arrival.time / Theme.optionArrival - 1
            removed: scene.ahead.question.removed
            dimmed: lightsOut.span(0, Theme.lightsOut)
            chosen: scene.ahead.answer ?? scene.proposed
            showsRight: scene.judged || scene.shown.phase === "walked"
            breath: verdict.running ? verdict.span(0, Theme.heldBreath) : 0
            onPicked: option => scene.propose(option)
        }
    }

    MillionaireHost {
        id: host

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        shown: scene.shown
        scenery: scene.scenery
        step: verdict.running ? "waiting" : scene.proposed > 0 ? "final" : scene.shown.phase
        roomy: scene.airy
        proposedLetter: KeyNames.options[scene.proposed - 1] ?? ""
        onConfirmed: scene.confirm()
        onWithdrawn: scene.proposed = 0
        onLifelineChosen: lifeline => scene.useLifeline(lifeline)
        onWalked: scene.offerToWalk()
        onWentOn: scene.goOn()
    }

    Item {
        // Above any sheet, so that the confetti goes on falling over the result.
        parent: scene.sheets
        z: 1

        Optional {
            active: scene.judged && scene.ahead.phase === "won"

            Confetti {
                objectName: "confetti"
                width: scene.width
                height: scene.height
            }
        }
    }

    Component {
        id: search

        SearchSheet {
            keywords: scene.question.keywords
            address: scene.play.searchAddress()
            onSearched: scene.actAtOnce("search")
        }
    }

    Component {
        id: result

        ResultSheet {
            play: scene.play
            title: scene.shown.phase === "won" ? qsTr("You won the top prize!") : qsTr("You take home")
            amount: Say.money(scene.shown.score)
            best: Say.money(scene.play.best)
            summary: tally.text

            Paragraph {
                id: tally

                text: Say.fill(qsTr("Right answers: %1 of %2"), [Say.number(scene.shown.climbed), Say.number(scene.shown.steps)]) + "\n" + qsTr("Thank you for playing!")
                size: Theme.largeText
            }
        }
    }
}
