import QtQuick
import Fairground

// A team in the match set-up: a button for its badge, and a field for its name.
Item {
    id: card

    required property int number
    required property teamView team

    signal named(string name)
    signal accepted
    signal badgeWanted

    height: Theme.px(56)

    BaseButton {
        id: button

        objectName: "badge" + card.number
        anchors.left: parent.left
        width: height
        height: card.height
        radius: height / 2
        //: Read out for a button. %1 is a team
        text: Say.fill(qsTr("Colour and emblem: %1"), [card.team.title])
        onClicked: card.badgeWanted()

        Badge {
            height: parent.height
            team: card.team
            border.color: button.lit ? Theme.gold : Theme.white
        }
    }

    Field {
        objectName: "teamName" + card.number
        anchors.left: button.right
        anchors.right: parent.right
        anchors.leftMargin: Theme.px(8)
        anchors.verticalCenter: parent.verticalCenter
        text: card.team.name
        //: Read out for a text field. %1 is a number
        name: Say.fill(qsTr("Name of team %1"), [Say.number(card.number)])
        placeholder: card.team.title
        onEdited: text => card.named(text)
        onAccepted: card.accepted()
    }
}
