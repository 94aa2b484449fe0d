import QtQuick
import Fairground

// Prompts the player of Treasure Doors, and turns buttons and keys into moves.
HostBar {
    id: host

    required property doorsView doors
    required property bool over
    required property string player
    required property bool repicking
    required property bool spinning

    readonly property string step: spinning ? "spinning" : repicking ? "repick" : over ? "over" : decided ? "result" : doors.keep.legal ? "confirm" : doors.spin.legal ? "spin" : "pick"
    readonly property bool decided: doors.spun
    readonly property doorView chosen: doors.doors[Math.max(1, doors.door) - 1]
    readonly property Item firstButton: step === "confirm" ? keep : step === "spin" ? spin : next

    signal picked(int door)
    signal anotherWanted
    signal kept
    signal continued
    signal spun
    signal ended

    function take(character: string): void {
        const door = Number(character);
        const yes = KeyNames.isYes(character);
        const no = KeyNames.isNo(character);
        if ((step === "pick" || step === "repick") && door >= 1 && door <= doors.doors.length)
            picked(door);
        else if (step === "confirm" && yes)
            anotherWanted();
        else if (step === "confirm" && no)
            kept();
        else if (step === "spin" && character === " ")
            spun();
        else if (step === "result" && yes)
            continued();
        else if (step === "over" && (yes || no || character === " ") || step === "result" && no)
            ended();
        else if (KeyNames.isQuit(character) && (step === "pick" || decided))
            ended();
        else if (KeyNames.isQuit(character))
            refuseToQuit();
        else
            error = validKeys();
    }

    function validKeys(): string {
        const range = [Say.number(1), Say.number(doors.doors.length)];
        if (step === "pick")
            return Say.fill(qsTr("Press a number from %1 to %2, or %3 to quit."), [...range, KeyNames.quit]);
        if (step === "repick")
            return Say.fill(qsTr("Press a number from %1 to %2."), range);
        if (step === "confirm" || step === "result")
            return Say.fill(qsTr("Press %1 for yes or %2 for no."), [KeyNames.yes, KeyNames.no]);
        return qsTr("Press the space bar.");
    }

    function refuseToQuit(): void {
        error = Say.both(qsTr("No quitting until the wheel has stopped!"), validKeys());
    }

    function outcome(): string {
        const draw = [doors.tokens[doors.result.rank].name, Say.percent(doors.result.percent, 1)];
        //: %1 is a token, %2 the percentage that the wheel drew
        const opens = qsTr("%1 at %2 opens the door.");
        //: %1 is a token, %2 the percentage that the wheel drew
        const staysShut = qsTr("%1 at %2 does not open the door.");
        return Say.fill(doors.result.won ? opens : staysShut, draw);
    }

    headlineColour: !decided ? Theme.gold : doors.result.won ? Theme.mint : Theme.rose
    headline: {
        if (spinning)
            return qsTr("Round and round it goes…");
        if (repicking)
            return Say.fill(qsTr("Pick again, %1."), [player]);
        if (doors.door === 0)
            return Say.fill(qsTr("Pick a door, %1!"), [player]);
        if (doors.keep.legal)
            return qsTr("Do you want another door?");
        if (doors.spin.legal)
            return Say.fill(qsTr("Spin the magic wheel, %1!"), [player]);
        const values = [player, Say.moneyWithCents(Math.abs(doors.result.change))];
        if (doors.result.won)
            return Say.fill(qsTr("Congratulations, %1! You win %2."), values);
        return Say.fill(doors.result.change < 0 ? qsTr("Bad luck, %1. You lose %2.") : qsTr("Bad luck, %1."), values);
    }
    detail: {
        if (decided)
            return over ? outcome() : Say.both(outcome(), qsTr("Will you go on?"));
        if (doors.door === 0)
            return Say.fill(doors.lossCosts ? qsTr("At this level a win pays %1× the treasure, and a loss takes as much away.") : qsTr("At this level a win pays %1× the treasure, and a loss costs nothing."), [Say.number(doors.level)]);
        return Say.fill(qsTr("You have picked door %1, for %2."), [Say.number(doors.door), Say.moneyWithCents(chosen.treasure)]);
    }

    onStepChanged: error = ""

    Button {
        objectName: "another"
        visible: host.step === "confirm"
        //: A button that answers "Do you want another door?"
        text: qsTr("Yes, another")
        key: KeyNames.yes
        onClicked: host.anotherWanted()
    }

    Button {
        id: keep

        objectName: "keep"
        visible: host.step === "confirm"
        text: qsTr("No, keep it")
        key: KeyNames.no
        primary: true
        onClicked: host.kept()
    }

    Button {
        id: spin

        objectName: "spin"
        visible: host.step === "spin"
        //: A button that spins the wheel
        text: qsTr("Spin!")
        key: KeyNames.space
        textSize: Theme.largeText
        primary: true
        preferred: true
        onClicked: host.spun()
    }

    // Never where Spin! or Go on has just been, since a second click there would end the game.
    Button {
        objectName: "quit"
        visible: host.step === "pick" || host.step === "result"
        //: A button: end the game and keep the total
        text: host.decided ? qsTr("Stop here") : /*: A button that ends the game, not the app */ qsTr("Quit")
        key: host.decided ? KeyNames.no : KeyNames.quit
        onClicked: host.ended()
    }

    Item {
        width: next.visible ? Math.max(0, spin.width - next.width) : Math.max(spin.width, next.width)
        height: 1
        visible: host.step === "pick" || host.step === "result"
    }

    Button {
        id: next

        objectName: "next"
        visible: host.step === "result" || host.step === "over"
        text: host.over ? qsTr("See the result") : /*: A button: play the next level */ qsTr("Go on")
        key: host.over ? "" : KeyNames.yes
        primary: true
        preferred: true
        onClicked: host.over ? host.ended() : host.continued()
    }
}
