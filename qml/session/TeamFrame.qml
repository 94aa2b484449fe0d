pragma ComponentBehavior: Bound
import QtQuick
import Fairground

// What surrounds the game in a match: whose turn it is, the scores, and at the end the podium.
Item {
    id: frame

    required property GameSession session
    required property sessionView shown
    required property Item toolbar
    required property bool asking
    // Where the game may draw, and where its winnings fly to.
    readonly property rect area: Qt.rect(middle.x, middle.y, middle.width, middle.height)
    readonly property point scorePoint: Qt.point(scoreboard.x + scoreboard.width / 2, scoreboard.y + scoreboard.turnCentre)
    readonly property string spoken: scoreboard.spoken

    signal lobbyWanted

    TurnBanner {
        anchors.left: parent.left
        anchors.right: scoreboard.left
        anchors.top: parent.top
        anchors.margins: Theme.gap
        anchors.leftMargin: Theme.margin + frame.toolbar.width + Theme.gap
        visible: !frame.shown.over
        shown: frame.shown
        seconds: frame.shown.asking ? frame.session.secondsLeft : 0
    }

    Scoreboard {
        id: scoreboard

        anchors.right: parent.right
        anchors.top: parent.top
        anchors.bottom: phones.top
        anchors.margins: Theme.gap
        anchors.bottomMargin: Theme.px(4)
        width: Theme.px(236)
        visible: !frame.shown.over
        teams: frame.shown.teams
        playing: frame.shown.team.number
        points: frame.session.scoresPoints
    }

    PhonesButton {
        id: phones

        anchors.right: scoreboard.right
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(8)
        width: scoreboard.width
        visible: !frame.shown.over
        turnout: frame.session.turnout
        asking: frame.asking
        onClicked: frame.lobbyWanted()
    }

    Item {
        id: middle

        anchors.left: parent.left
        anchors.right: scoreboard.left
        anchors.top: parent.top
        anchors.bottom: parent.bottom
        anchors.margins: Theme.margin
        anchors.topMargin: frame.toolbar.y + frame.toolbar.height + Theme.px(26)
    }

    Optional {
        active: frame.shown.over

        Podium {
            anchors.fill: frame
            teams: frame.shown.teams
            points: frame.session.scoresPoints
        }
    }
}
