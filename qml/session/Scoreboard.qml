pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The teams from the leader down. Rows slide past each other, and scores count up.
Item {
    id: board

    required property list<teamView> teams
    // From 1.
    required property int playing
    required property bool points

    readonly property list<int> ranked: Array.from(teams).sort((one, other) => one.place - other.place || one.number - other.number).map(team => team.number)
    readonly property int pitch: Math.min(Theme.px(100), Math.floor((height + gap) / teams.length))
    readonly property int gap: Theme.px(teams.length > 6 ? 4 : 8)
    readonly property real turnCentre: (Array.from(ranked).indexOf(playing) + 0.5) * pitch
    readonly property string spoken: Say.lines(Array.from(ranked, number => line(teams[number - 1])))
    property int sliding: 0

    function line(team: teamView): string {
        //: Read out. %1 is a place, %2 a team and %3 its score
        return Language.unmarked(Say.fill(qsTr("Place %1: %2, %3"), [Say.number(team.place), team.title, Say.score(team.score, points)]));
    }

    objectName: "scoreboard"
    Accessible.role: Accessible.List
    //: Read out for the list of teams
    Accessible.name: qsTr("Scores")

    Repeater {
        model: board.teams.length

        Panel {
            id: row

            required property int index
            readonly property teamView team: board.teams[index]
            readonly property bool hasTurn: board.playing === index + 1
            property real rank: Array.from(board.ranked).indexOf(index + 1)
            property real score: team.score

            objectName: "standing" + (index + 1)
            y: Math.round(rank * board.pitch)
            z: hasTurn ? 1 : 0
            width: board.width
            height: board.pitch - board.gap
            radius: Theme.px(16)
            color: hasTurn && !Theme.highContrast ? team.colour : Theme.panel
            border.width: hasTurn ? Theme.px(4) : Theme.px(2)
            border.color: hasTurn ? Theme.gold : Theme.line
            Accessible.role: Accessible.ListItem
            Accessible.name: board.line(team)

            Behavior on rank {
                enabled: Theme.decorationsMove

                NumberAnimation {
                    duration: Theme.markerClimb
                    easing.type: Easing.InOutQuad
                    onRunningChanged: board.sliding += running ? 1 : -1
                }
            }

            Behavior on score {
                enabled: Theme.decorationsMove

                NumberAnimation {
                    duration: Theme.markerClimb
                    onRunningChanged: board.sliding += running ? 1 : -1
                }
            }

            Badge {
                id: badge

                anchors.left: parent.left
                anchors.leftMargin: Theme.px(8)
                anchors.verticalCenter: parent.verticalCenter
                height: Math.min(Theme.px(54), Math.round(board.pitch * 0.6))
                team: row.team

                Panel {
                    anchors.fill: parent
                    radius: width / 2
                    visible: row.team.out
                    color: Theme.night
                    border.color: Theme.line

                    Art {
                        anchors.centerIn: parent
                        width: Theme.px(22)
                        height: width
                        name: parent.visible ? "icons/wrong" : ""
                    }
                }
            }

            TeamName {
                id: title

                anchors.left: badge.right
                anchors.right: parent.right
                anchors.margins: Theme.px(7)
                y: Theme.px(3)
                height: Math.max(Math.round(row.height / 2), Language.displayWidth(row.team.title) > 14 ? Theme.px(38) : 0)
                name: row.team.title
                font.pixelSize: Theme.bodyText
                horizontalAlignment: Text.AlignLeft
                Accessible.ignored: true
            }

            Label {
                objectName: "score" + (row.index + 1)
                anchors.left: title.left
                anchors.right: title.right
                y: title.y + title.height - Theme.px(3)
                height: row.height - y - Theme.px(2)
                text: Say.score(row.score === row.team.score ? row.score : Math.round(row.score), board.points)
                color: row.hasTurn ? Theme.white : Theme.gold
                font.pixelSize: Theme.px(32)
                font.bold: true
                fontSizeMode: Text.Fit
                horizontalAlignment: Text.AlignLeft
                Accessible.ignored: true
            }
        }
    }
}
