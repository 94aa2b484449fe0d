pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Picks a team's colour and emblem.
Sheet {
    id: sheet

    // Its place among the teams, from 0.
    required property int team
    readonly property teamView own: teams[team]
    readonly property list<teamView> teams: MatchController.setup.choices.teams
    readonly property list<teamView> badges: Array.from(MatchController.setup.badges())

    objectName: "badgeSheet"
    title: qsTr("Colour and emblem")
    bodyWidth: Theme.px(860)

    buttons: DoneButton {
        objectName: "badgeDone"
        onClicked: sheet.closed()
    }

    Grid {
        anchors.horizontalCenter: parent.horizontalCenter
        columns: sheet.badges.length
        spacing: Theme.margin

        Repeater {
            model: 2 * sheet.badges.length

            BaseButton {
                id: button

                required property int index
                readonly property int place: index % sheet.badges.length
                readonly property bool isColour: index === place
                readonly property teamView look: sheet.badges[place]
                readonly property bool chosen: isColour ? look.colour === sheet.own.colour : look.emblem === sheet.own.emblem

                objectName: (isColour ? "colour" : "emblem") + (place + 1)
                width: Theme.px(90)
                height: width
                radius: width / 2
                text: isColour ? look.name : look.title
                Accessible.role: Accessible.RadioButton
                checked: chosen
                onClicked: isColour ? MatchController.setup.giveColour(sheet.team, place) : MatchController.setup.giveEmblem(sheet.team, place)

                Badge {
                    height: parent.height
                    team: button.isColour ? button.look : sheet.own
                    emblem: button.isColour ? sheet.own.emblem : button.look.emblem
                    border.color: button.lit || button.chosen ? Theme.gold : Theme.white
                }

                Panel {
                    anchors.right: parent.right
                    anchors.bottom: parent.bottom
                    width: Theme.px(34)
                    height: width
                    radius: width / 2
                    visible: button.chosen
                    color: Theme.green

                    Art {
                        anchors.fill: parent
                        anchors.margins: Theme.px(7)
                        name: "icons/right"
                    }
                }
            }
        }
    }
}
