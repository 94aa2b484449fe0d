pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A team's question, its lifelines at work, and the pause before the verdict.
Item {
    id: floor

    required property var scenery
    required property var shown
    required property var ahead

    readonly property var question: shown.question
    readonly property bool fromTheRight: Language.fromTheRight(question.text, Language.rightToLeft)
    readonly property bool deciding: verdict.running || lightsOut.running
    readonly property bool busy: deciding || arrival.running || bars.running
    readonly property bool judged: verdict.time >= suspense
    readonly property Item firstOption: options.first
    property int suspense: 0
    readonly property bool climbs: scenery.game === "millionaire"
    readonly property bool ordinary: question.picture === "" && Language.breadth(question.text) <= 160 && options.count <= 4 && options.longest <= 60 && !options.pictured && !options.typeset
    readonly property string spoken: {
        if (shown.phase !== "ask")
            return shown.right ? "" : Say.fill(qsTr("The right answer was %1"), [options.spoken(question.right)]);
        const left = question.options.map((text, index) => isOpen(index + 1) ? options.spoken(index + 1) : "");
        //: Read out. %1 is a clue to the question
        return Say.lines([panel.spoken].concat(left, [panel.showsHint ? Say.fill(qsTr("Hint: %1"), [Say.plainly(question.hint)]) : "", chart.spoken]));
    }

    signal answered(int option)
    signal decided

    function isOpen(option: int): bool {
        return option >= 1 && option <= question.options.length && option !== shown.missed && !question.removed.includes(option);
    }

    function choose(option: int): void {
        if (shown.phase === "ask" && isOpen(option))
            answered(option);
    }

    function bringIn(): void {
        arrival.start();
    }

    // Starts what a move shows, just before `ahead` changes.
    function anticipate(verb: string): void {
        if (verb === "answer" || verb === "timeout") {
            suspense = verb === "timeout" ? 1 : climbs ? Theme.heldBreath : Theme.heldBreath / 2;
            verdict.start();
            if (verb === "answer")
                Sounds.play(climbs ? "roll" : "pop");
        } else if (verb === "fifty") {
            lightsOut.start();
            Sounds.play("thud");
        } else if (verb === "audience") {
            bars.start();
            Sounds.play("whoosh");
        }
    }

    Timeline {
        id: arrival

        duration: (floor.question.options.length + 1) * Theme.optionArrival
    }

    Timeline {
        id: verdict

        duration: floor.suspense + Theme.markerClimb
        stillFor: Theme.stillSuspense
        onFinished: {
            if (Theme.reducedMotion)
                Sounds.play(floor.ahead.right ? "right" : "miss");
            floor.decided();
        }
    }

    Timeline {
        id: lightsOut

        duration: Theme.lightsOut
        onFinished: floor.decided()
    }

    Timeline {
        id: bars

        duration: Theme.barsRise
    }

    SoundCue {
        sound: floor.ahead.right ? "right" : "miss"
        when: verdict.running && floor.judged
    }

    Optional {
        active: floor.climbs && floor.ordinary

        Ladder {
            readonly property int from: floor.shown.teams[floor.shown.team - 1].climbed
            readonly property int to: floor.ahead.teams[floor.shown.team - 1].climbed

            anchors.right: floor.right
            anchors.verticalCenter: floor.verticalCenter
            width: Theme.px(216)
            height: Math.min(implicitHeight, floor.height)
            steps: floor.scenery.ladder
            playing: floor.shown.phase === "ask" && !(verdict.running && floor.judged) && from < steps.length ? from + 1 : 0
            marker: from + (to - from) * verdict.eased(floor.suspense, Theme.markerClimb)
        }
    }

    Item {
        anchors.fill: parent
        anchors.rightMargin: floor.climbs && floor.ordinary ? Theme.px(216) + Theme.margin : 0

        // The question and its options run in the question's direction, whichever the interface has.
        Item {
            anchors.fill: parent
            LayoutMirroring.enabled: floor.fromTheRight
            LayoutMirroring.childrenInherit: true

            QuestionPanel {
                id: panel

                anchors.left: parent.left
                anchors.right: chart.visible ? chart.left : parent.right
                anchors.rightMargin: chart.visible ? Theme.gap : 0
                height: options.y - Theme.margin
                color: Theme.panel
                textSize: Language.breadth(floor.question.text) <= 70 ? Theme.px(60) : Theme.questionText
                question: floor.question
                showsHint: floor.shown.searched && Settings.searchEngine === "hint"
            }

            AudienceChart {
                id: chart

                anchors.right: parent.right
                height: panel.height
                hands: floor.shown.hands
                risen: bars.eased(0, Theme.barsRise)
            }

            Options {
                id: options

                anchors.bottom: parent.bottom
                width: parent.width
                room: floor.height
                open: floor.shown.phase === "ask" && !floor.deciding
                question: floor.question
                arrived: arrival.time / Theme.optionArrival - 1
                removed: floor.ahead.question.removed
                dimmed: lightsOut.span(0, Theme.lightsOut)
                // A wrong answer that is open to a steal does not give the right one away.
                missed: floor.judged ? floor.ahead.missed : floor.shown.missed
                chosen: floor.ahead.phase !== "ask" ? floor.ahead.answer : floor.judged ? 0 : floor.ahead.missed
                showsRight: floor.judged && floor.ahead.phase !== "ask"
                breath: verdict.running && floor.climbs ? verdict.span(0, floor.suspense) : 0
                onPicked: option => floor.choose(option)
            }
        }
    }
}
