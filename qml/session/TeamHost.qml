import QtQuick
import Fairground

// A match's bottom bar: what is happening, the lifelines, and the button that continues.
HostBar {
    id: host

    required property GameSession session
    required property sessionView shown
    required property TeamWords words
    // For a verdict, a spin or a dart.
    required property bool waiting
    readonly property bool asking: !waiting && shown.asking
    readonly property bool judged: !waiting && shown.judged
    readonly property bool playing: !waiting && shown.playing
    readonly property bool played: !waiting && shown.played
    readonly property bool helps: asking && !shown.stealing

    signal lifelineChosen(string name, moveOffer use)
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
            return words.right;
        if (shown.team.out)
            return Say.fill(qsTr("You leave the game with %1."), [Say.money(shown.team.score)]);
        if (!shown.answered && shown.stealing)
            return qsTr("Here is the right answer.");
        return shown.timedOut ? qsTr("Time is up!") : qsTr("Not this time.");
    }

    function stake(): string {
        if (!shown.stealing)
            return words.stake;
        const noRisk = qsTr("A wrong answer costs you nothing.");
        if (shown.owner.out)
            //: %1 is a team
            return Say.both(Say.fill(qsTr("Out of the game: %1."), [shown.owner.title]), noRisk);
        return shown.timedOut ? Say.both(qsTr("Time is up!"), noRisk) : noRisk;
    }

    function ending(): string {
        const winners = Array.from(shown.teams).filter(team => team.place === 1);
        //: %1 is a team
        return winners.length === 1 ? Say.fill(qsTr("First place: %1!"), [winners[0].title]) : qsTr("It's a tie: %Ln team(s) share first place!", "", winners.length);
    }

    height: Theme.px((judged && isLong(shown.question.explanation, 170) ? 160 : 112) + (Theme.large ? 12 : 0))
    buttonShare: helps && shown.fifty.offered && shown.search.offered ? (closer.visible ? 0.72 : 0.62) : 0.5
    detailFamily: judged ? Language.family(shown.question.language) : Theme.family
    headlineColour: !judged && !played ? Theme.gold : (judged ? shown.right : words.won) ? Theme.mint : Theme.rose
    headline: {
        if (waiting)
            //: The host, before saying whether the answer is right
            return qsTr("Let's see…");
        if (asking)
            //: %1 is a team. It may answer a question that the team before it got wrong
            return Say.fill(shown.stealing ? qsTr("Your chance to steal, %1!") : /*: %1 is a team */ qsTr("Your turn, %1!"), [shown.team.title]);
        return judged ? verdict() : playing ? words.invitation : played ? words.result : ending();
    }
    detail: asking ? stake() : judged ? shown.question.explanation : playing ? words.advice : shown.over ? qsTr("Thank you for playing!") : ""

    LifelineButton {
        id: fifty

        name: "fifty"
        lifeline: host.shown.fifty
        open: host.helps
        onClicked: host.lifelineChosen(name, lifeline.use)
    }

    LifelineButton {
        id: search

        name: "search"
        lifeline: host.shown.search
        open: host.helps
        onClicked: host.lifelineChosen(name, lifeline.use)
    }

    LifelineButton {
        id: audience

        name: "audience"
        lifeline: host.shown.audience
        open: host.helps
        onClicked: host.lifelineChosen(name, lifeline.use)
    }

    Button {
        id: pass

        objectName: "pass"
        visible: !host.waiting && host.shown.pass.legal
        //: A button: do not steal, or do not spin
        text: qsTr("Pass")
        onClicked: host.session.take(host.shown.pass)
    }

    // Keeps Pass from where the button before it was, since a second click there would give the turn away.
    Item {
        width: Theme.px(250)
        height: 1
        visible: pass.visible && !closer.visible && (host.playing || Lobby.open)
    }

    CloseVoteButton {
        id: closer

        visible: Lobby.open && host.asking && turnout.members > 0
        turnout: host.session.turnout
        onClicked: host.session.closeQuestion()
    }

    Button {
        objectName: "next"
        visible: !host.waiting && host.shown.onward.legal
        text: host.shown.earned ? host.words.toPlay : host.shown.lastTurn ? qsTr("See who won") : /*: A button */ qsTr("Next question")
        primary: true
        preferred: true
        onClicked: host.session.take(host.shown.onward)
    }

    Button {
        objectName: "resultHome"
        visible: host.shown.over
        iconName: "home"
        text: qsTr("Back to the fair")
        onClicked: host.homeWanted()
    }

    Button {
        objectName: "report"
        visible: host.shown.over
        text: qsTr("See the report")
        primary: true
        preferred: true
        onClicked: host.reportWanted()
    }
}
