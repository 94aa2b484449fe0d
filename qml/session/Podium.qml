pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Every team on a pillar as high as its place, the winners in the middle. Equal places stand equally high.
Item {
    id: podium

    required property list<teamView> teams
    required property bool points

    readonly property list<teamView> arranged: Array.from(teams).sort((one, other) => one.place - other.place || one.number - other.number).reduce((row, team, rank) => rank % 2 === 1 ? [team, ...row] : [...row, team], [])
    readonly property int column: Math.min(Theme.px(250), Math.floor((width - 2 * Theme.margin) / teams.length))

    objectName: "podium"
    Component.onCompleted: {
        rise.start();
        Sounds.play("fanfare");
    }
    Component.onDestruction: if (rise.running)
        rise.finish()

    Timeline {
        id: rise

        duration: 2 * Theme.barsRise
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter

        Repeater {
            model: podium.teams.length

            Item {
                id: entry

                required property int index
                readonly property teamView team: podium.arranged[index]
                readonly property int step: Math.min(team.place, 4) - 1

                width: podium.column
                height: podium.height

                Badge {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: plate.top
                    anchors.bottomMargin: Theme.px(6)
                    height: Theme.px(entry.step === 0 ? 108 : 80)
                    team: entry.team
                }

                Panel {
                    id: plate

                    anchors.bottom: pillar.top
                    anchors.bottomMargin: Theme.px(6)
                    x: pillar.x
                    width: pillar.width
                    height: Theme.px(74)
                    radius: Theme.px(14)
                    color: Theme.highContrast ? Theme.panel : entry.team.colour
                    border.color: Theme.white

                    TeamName {
                        anchors.fill: parent
                        anchors.margins: Theme.px(6)
                        name: entry.team.title
                        font.pixelSize: Theme.largeText
                    }
                }

                Panel {
                    id: pillar

                    objectName: "pillar" + entry.team.number
                    anchors.bottom: parent.bottom
                    x: Theme.px(4)
                    width: parent.width - 2 * x
                    height: Theme.px(116) + Math.round(Theme.px([190, 120, 62, 0][entry.step]) * rise.eased((2 - entry.step) * Theme.barsRise / 2, Theme.barsRise))
                    radius: Theme.px(10)
                    color: Theme.medalColours[entry.step]
                    border.color: Theme.white

                    gradient: Gradient {
                        GradientStop {
                            position: 0.3
                            color: pillar.color
                        }

                        GradientStop {
                            position: 1
                            color: Qt.darker(pillar.color, Theme.highContrast || entry.step > 2 ? 1 : 1.35)
                        }
                    }

                    Label {
                        objectName: "place" + entry.team.number
                        y: Theme.px(6)
                        width: parent.width
                        height: Theme.px(70)
                        text: Say.number(entry.team.place)
                        color: Theme.ink
                        font.pixelSize: Theme.px(56)
                        font.bold: true
                        fontSizeMode: Text.Fit
                    }

                    Label {
                        x: Theme.px(6)
                        y: Theme.px(68)
                        width: parent.width - 2 * x
                        height: Theme.px(42)
                        text: Say.score(entry.team.score, podium.points)
                        color: Theme.ink
                        font.pixelSize: Theme.px(32)
                        font.bold: true
                        fontSizeMode: Text.Fit
                    }

                    Panel {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: Theme.px(134)
                        width: Math.min(Theme.px(146), parent.width - Theme.gap)
                        height: width
                        radius: width / 2
                        visible: entry.step === 0 && y + height < parent.height

                        Art {
                            anchors.fill: parent
                            anchors.margins: Theme.px(22)
                            name: entry.step === 0 ? "props/trophy" : ""
                        }
                    }
                }
            }
        }
    }

    Confetti {
        anchors.fill: parent
        z: -1
    }
}
