pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Picks a team's colour and emblem.
Sheet {
    id: sheet

    // Its place in the lineup, from 0.
    required property int team
    readonly property var own: MatchController.setup.choices.teams[team]
    readonly property var badges: MatchController.setup.badges()

    objectName: "badgeSheet"
    title: qsTr("Colour and emblem")
    bodyWidth: Theme.px(860)

    buttons: Button {
        objectName: "badgeDone"
        //: A button
        text: qsTr("Done")
        primary: true
        preferred: true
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
                readonly property var look: ({
                        "colour": isColour ? sheet.badges[place].colour : sheet.own.colour,
                        "emblem": isColour ? sheet.own.emblem : sheet.badges[place].emblem
                    })
                readonly property bool chosen: look.colour === sheet.own.colour && look.emblem === sheet.own.emblem

                objectName: (isColour ? "colour" : "emblem") + (place + 1)
                width: Theme.px(90)
                height: width
                radius: width / 2
                text: isColour ? sheet.badges[place].colourName : sheet.badges[place].title
                Accessible.role: Accessible.RadioButton
                Accessible.checked: chosen
                onClicked: isColour ? MatchController.setup.giveColour(sheet.team, place) : MatchController.setup.giveEmblem(sheet.team, place)

                Badge {
                    height: parent.height
                    team: button.look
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
