pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Corrects scores. Each change is a move, and can be undone.
Sheet {
    id: sheet

    required property GameSession session
    readonly property list<teamView> teams: session.shown.teams
    readonly property bool climbs: session.steps > 0

    objectName: "scoresSheet"
    title: qsTr("Correct a score")
    bodyWidth: Theme.px(teams.length > 5 ? 1140 : 640)

    buttons: DoneButton {
        id: done

        objectName: "scoresDone"
        onClicked: {
            done.focus = true; // Takes what is still being typed.
            sheet.closed();
        }
    }

    Grid {
        id: grid

        columns: sheet.teams.length > 5 ? 2 : 1
        rowSpacing: Theme.margin
        columnSpacing: Theme.px(40)

        Repeater {
            model: sheet.teams.length

            Rectangle {
                id: row

                required property int index
                readonly property teamView team: sheet.teams[index]

                width: Math.floor((sheet.bodyWidth + grid.columnSpacing) / grid.columns - grid.columnSpacing)
                height: Theme.toolSize
                radius: height / 2
                color: Theme.night

                Badge {
                    id: badge

                    anchors.left: parent.left
                    height: parent.height
                    team: row.team
                }

                TeamName {
                    anchors.left: badge.right
                    anchors.right: stepper.left
                    anchors.margins: Theme.px(8)
                    height: parent.height
                    name: row.team.title
                    horizontalAlignment: Text.AlignLeft
                }

                Stepper {
                    id: stepper

                    objectName: "correct" + (row.index + 1)
                    anchors.right: parent.right
                    width: Theme.px(270)
                    name: row.team.title
                    value: sheet.climbs ? Say.money(row.team.score) : ""
                    canDecrease: !sheet.climbs || row.team.step > 0
                    canIncrease: !sheet.climbs || row.team.step < sheet.session.steps
                    onStepped: direction => {
                        done.focus = done.focus || !InputFilter.keyboardInUse;
                        sheet.session.nudge(row.index + 1, direction);
                    }

                    Field {
                        objectName: stepper.objectName
                        anchors.fill: parent
                        visible: !sheet.climbs
                        name: row.team.title
                        longest: 20
                        inputMethodHints: Qt.ImhFormattedNumbersOnly
                        text: Language.number(Language.tag, row.team.score, Number.isInteger(row.team.score) ? 0 : 2)
                        onFinished: typed => {
                            const changed = typed !== text;
                            restore();
                            if (changed)
                                sheet.session.correctFromText(row.index + 1, typed);
                        }
                    }
                }
            }
        }
    }
}
