import QtQuick
import Fairground

// The foot of a match's stage: what is happening, the lifelines, and the way on.
HostBar {
    id: host

    required property var scenery
    required property var shown
    required property var turnout
    // The match's phase, or `waiting` for a verdict, a spin or a dart.
    required property string step

    readonly property var team: shown.teams[shown.team - 1]
    readonly property bool helps: step === "ask" && !shown.stealing
    readonly property bool earned: step === "verdict" && shown.right && scenery.game !== "millionaire"
    readonly property var dart: shown.darts?.[shown.darts.length - 1] ?? null
    readonly property bool cheers: step === "verdict" ? shown.right : scenery.game === "doors" ? shown.doors.won === true : dart?.ring > 0

    signal acted(string move)
    signal lifelineChosen(string lifeline)
    signal closeWanted
    signal reportWanted
    signal homeWanted

    // True if the key was one of the host's.
    function take(character: string): bool {
        if (fifty.visible && character === fifty.key.toLowerCase())
            fifty.clicked();
        else if (search.visible && KeyNames.isSearch(character))
            search.clicked();
        else if (audience.visible && character === audience.key.toLowerCase())
            audience.clicked();
        else if (closer.visible && closer.enabled && character === closer.key.toLowerCase())
            closer.clicked();
        else
            return false;
        return true;
    }

    function verdict(): string {
        if (shown.right)
            //: Said of an answer
            return scenery.game === "millionaire" ? Say.fill(qsTr("Right! You have %1."), [Say.money(team.score)]) : /*: Said of an answer */ qsTr("Right!");
        if (team.out)
            return Say.fill(qsTr("You leave the game with %1."), [Say.money(team.score)]);
        if (shown.answer === 0 && shown.stealing)
            return qsTr("Here is the right answer.");
        return shown.timedOut ? qsTr("Time is up!") : qsTr("Not this time.");
    }

    function result(): string {
        if (scenery.game === "darts")
            return cheers ? qsTr("Good shot! You score %Ln point(s).", "", dart?.points ?? 0) : /*: The dart has missed the board */ qsTr("Missed!");
        if (cheers)
            return Say.fill(qsTr("The door opens! You win %1."), [Say.money(shown.doors.change)]);
        return scenery.lossCosts ? Say.fill(qsTr("The door stays shut. You lose %1."), [Say.money(-(shown.doors.change ?? 0))]) : qsTr("The door stays shut.");
    }

    function stake(): string {
        if (shown.stealing) {
            const owner = shown.teams[shown.owner - 1];
            const noRisk = qsTr("A wrong answer costs you nothing.");
            if (owner.out)
                //: %1 is a team
                return Say.both(Say.fill(qsTr("Out of the game: %1."), [owner.title]), noRisk);
            return shown.timedOut ? Say.both(qsTr("Time is up!"), noRisk) : noRisk;
        }
        if (scenery.game === "millionaire")
            return Say.fill(qsTr("A wrong answer leaves you %1."), [Say.money(shown.safe)]);
        return scenery.game === "doors" ? qsTr("A right answer earns a spin of the wheel.") : qsTr("A right answer earns a throw.");
    }

    function ending(): string {
        const winners = shown.teams.filter(team => team.place === 1);
        //: %1 is a team
        return winners.length === 1 ? Say.fill(qsTr("First place: %1!"), [winners[0].title]) : qsTr("It's a tie: %Ln team(s) share first place!", "", winners.length);
    }

    height: Theme.px((step === "verdict" && isLong(shown.question.explanation, 170) ? 160 : 112) + (Theme.large ? 12 : 0))
    buttonShare: helps && scenery.lifelines.length > 2 ? (closer.visible ? 0.72 : 0.62) : 0.5
    detailFamily: step === "verdict" ? Language.family(shown.question.language) : Theme.family
    headlineColour: step !== "verdict" && step !== "result" ? Theme.gold : cheers ? Theme.mint : Theme.rose
    headline: {
        switch (step) {
        case "ask":
            //: %1 is a team. It may answer a question that the team before it got wrong
            return Say.fill(shown.stealing ? qsTr("Your chance to steal, %1!") : /*: %1 is a team */ qsTr("Your turn, %1!"), [team.title]);
        case "verdict":
            return verdict();
        case "pick":
            //: %1 is a team
            return Say.fill(qsTr("Pick a door, %1!"), [team.title]);
        case "result":
            return result();
        case "over":
            return ending();
        default:
            //: The host, before saying whether the answer is right
            return qsTr("Let's see…");
        }
    }
    detail: {
        if (step === "pick")
            return scenery.lossCosts ? qsTr("If the wheel gives a lesser token than the door needs, you lose its treasure.") : qsTr("A bigger treasure needs a rarer token. A door that stays shut costs nothing.");
        return step === "ask" ? stake() : step === "verdict" ? shown.question.explanation : step === "over" ? qsTr("Thank you for playing!") : "";
    }

    LifelineButton {
        id: fifty

        lifeline: "fifty"
        visible: host.helps && host.scenery.lifelines.includes(lifeline) && (spent || host.shown.usable.includes(lifeline))
        spent: !host.team.lifelines.includes(lifeline)
        onClicked: host.lifelineChosen(lifeline)
    }

    LifelineButton {
        id: search

        lifeline: "search"
        visible: host.helps && host.scenery.lifelines.includes(lifeline)
        spent: !host.team.lifelines.includes(lifeline)
        onClicked: host.lifelineChosen(lifeline)
    }

    LifelineButton {
        id: audience

        lifeline: "audience"
        visible: host.helps && host.scenery.lifelines.includes(lifeline)
        spent: !host.team.lifelines.includes(lifeline)
        onClicked: host.lifelineChosen(lifeline)
    }

    Button {
        id: pass

        objectName: "pass"
        visible: (host.step === "ask" || host.step === "pick") && host.shown.onward === "pass"
        //: A button: do not steal, or do not spin
        text: qsTr("Pass")
        onClicked: host.acted("pass")
    }

    // Keeps Pass from where the button before it was, since a second click there would give the turn away.
    Item {
        width: Theme.px(250)
        height: 1
        visible: pass.visible && !closer.visible && (host.step === "pick" || Lobby.open)
    }

    CloseVoteButton {
        id: closer

        visible: Lobby.open && host.step === "ask" && turnout.members > 0
        turnout: host.turnout
        onClicked: host.closeWanted()
    }

    Button {
        objectName: "next"
        visible: host.step === "verdict" || host.step === "result"
        text: {
            if (host.earned)
                //: A button that throws a dart
                return host.scenery.game === "darts" ? qsTr("Throw!") : qsTr("To the doors!");
            return host.shown.last ? qsTr("See who won") : /*: A button */ qsTr("Next question");
        }
        primary: true
        preferred: true
        onClicked: host.acted(host.shown.onward)
    }

    Button {
        objectName: "resultHome"
        visible: host.step === "over"
        icon: "home"
        text: qsTr("Back to the fair")
        onClicked: host.homeWanted()
    }

    Button {
        objectName: "report"
        visible: host.step === "over"
        text: qsTr("See the report")
        primary: true
        preferred: true
        onClicked: host.reportWanted()
    }
}
