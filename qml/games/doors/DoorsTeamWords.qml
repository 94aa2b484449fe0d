import QtQuick
import Fairground

TeamWords {
    required property sessionView shown
    required property doorsView doors

    stake: qsTr("A right answer earns a spin of the wheel.")
    rules: [qsTr("A right answer earns a spin of the wheel.", "a rule"), qsTr("Pick a door first. Its own token, or a better one, wins its treasure."), ...(doors.levels > 1 ? [qsTr("The treasures grow in the later rounds.")] : [])]
    toPlay: qsTr("To the doors!")
    //: %1 is a team
    invitation: Say.fill(qsTr("Pick a door, %1!"), [shown.team.title])
    advice: doors.lossCosts ? qsTr("If the wheel gives a lesser token than the door needs, you lose its treasure.") : qsTr("A bigger treasure needs a rarer token. A door that stays shut costs nothing.")
    won: doors.result.won
    result: won ? Say.fill(qsTr("The door opens! You win %1."), [Say.money(doors.result.change)]) : doors.lossCosts ? Say.fill(qsTr("The door stays shut. You lose %1."), [Say.money(-doors.result.change)]) : qsTr("The door stays shut.")
}
