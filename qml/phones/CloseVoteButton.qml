import QtQuick
import Fairground

// Gives the answer that most of the team's phones have chosen.
Button {
    required property turnoutView turnout

    objectName: "closeQuestion"
    height: Theme.px(76)
    inset: Theme.gap
    enabled: turnout.teamVotes > 0
    primary: turnout.teamVotes > 0
    // Only once all have voted, so that Enter or a presenter's remote never cuts a pupil off.
    preferred: turnout.awaited === 0
    colour: primary ? Theme.gold : Theme.raised
    key: "V"
    textSize: Theme.buttonText
    widest: Theme.px(Theme.large ? 230 : 190)
    //: %1 of the %2 pupils in the team on turn have voted. Keep it short
    text: Say.fill(qsTr("Team: %1 of %2"), [Say.number(turnout.teamVotes), Say.number(turnout.members)]) + "\n" + (turnout.tied ? /*: A button: the team's votes are tied, so chance picks one of the tied answers. Keep it short */ qsTr("Tie: draw lots") : /*: A button that ends the vote and gives the team's answer. Keep it short */ qsTr("Close the vote"))

    onPreferredChanged: if (!preferred)
        focus = false
}
