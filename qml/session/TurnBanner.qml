import QtQuick
import Fairground

// Whose turn it is, in their colour, with the round and the timer.
Panel {
    id: banner

    required property sessionView shown
    // Left on the timer, or 0 while there is none.
    required property int seconds

    objectName: "turnBanner"
    height: Theme.px(66)
    radius: height / 2
    color: Theme.highContrast ? Theme.panel : shown.team.colour
    border.color: Theme.white

    SoundCue {
        sound: "pop"
        when: banner.seconds > 0 && banner.seconds <= 5 && banner.seconds % 2 === 1
    }

    Badge {
        id: badge

        anchors.left: parent.left
        height: banner.height
        team: banner.shown.team
    }

    TeamName {
        objectName: "turnName"
        anchors.left: badge.right
        anchors.right: round.left
        anchors.margins: Theme.gap
        y: Theme.px(4)
        height: banner.height - 2 * y
        name: banner.shown.team.title
        font.pixelSize: Theme.px(40)
        horizontalAlignment: Text.AlignLeft
    }

    Label {
        id: round

        objectName: "round"
        anchors.right: clock.visible ? clock.left : parent.right
        anchors.rightMargin: clock.visible ? Theme.gap : Theme.px(24)
        y: Theme.px(4)
        width: Theme.px(160)
        height: banner.height - 2 * y
        //: In a round every team has one question
        text: Say.fill(qsTr("Round %1 of %2"), [Say.number(banner.shown.round), Say.number(banner.shown.rounds)])
        color: Theme.white
        font.pixelSize: Theme.bodyText
        fontSizeMode: Text.Fit
        wrapMode: Text.WordWrap
        horizontalAlignment: Text.AlignRight
    }

    Panel {
        id: clock

        anchors.right: parent.right
        width: Theme.px(96)
        height: banner.height
        radius: height / 2
        visible: banner.seconds > 0
        color: banner.seconds <= 5 ? Theme.gold : Theme.night
        border.color: Theme.white

        Label {
            objectName: "clock"
            anchors.centerIn: parent
            width: parent.width - Theme.margin
            fontSizeMode: Text.HorizontalFit
            text: Say.number(banner.seconds)
            color: banner.seconds <= 5 ? Theme.ink : Theme.gold
            font.pixelSize: Theme.px(40)
            font.bold: true
            //: Read out for the timer
            Accessible.name: qsTr("%Ln second(s) left", "", banner.seconds)
        }
    }
}
