pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A pupil in the lobby, in the team's colour while the phone is connected.
BaseButton {
    id: card

    required property pupilEntry pupil
    // Its number is 0 if the pupil has none.
    required property teamView team
    readonly property bool present: pupil.here && !pupil.removed
    readonly property bool held: pupil.heldName !== ""

    objectName: "pupil" + pupil.number
    height: Theme.px(42)
    radius: Theme.gap
    text: pupil.name
    //: Read out for a newcomer to the lobby
    Accessible.description: held ? qsTr("Waits to be let in") : pupil.removed ? /*: Read out for a pupil whom the teacher took out of the game */ qsTr("Removed") : present ? team.title : /*: Said of a pupil's phone */ qsTr("Not connected")

    ButtonFace {
        anchors.fill: parent
        colour: !card.present ? Theme.night : Theme.highContrast ? Theme.raised : card.team.number > 0 ? card.team.colour : Theme.violet
        radius: card.radius
        lit: card.lit
        sunk: card.pressed

        Art {
            id: sign

            anchors.left: parent.left
            anchors.leftMargin: Theme.px(8)
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(24)
            height: width
            name: card.held ? "icons/help" : card.pupil.removed ? "icons/wrong" : !card.present ? "icons/offline" : card.team.number > 0 ? "teams/" + card.team.emblem : "icons/phone"
        }

        TeamName {
            objectName: card.objectName + "Name"
            anchors.left: sign.right
            anchors.right: parent.right
            anchors.margins: Theme.px(6)
            height: card.height - Theme.px(2)
            name: card.text
            color: card.present ? Theme.white : card.held ? Theme.gold : Theme.quiet
            font.pixelSize: Theme.buttonText
            elide: Text.ElideRight
            font.strikeout: !card.held && card.pupil.removed
            horizontalAlignment: Text.AlignLeft
            Accessible.ignored: true
        }
    }
}
