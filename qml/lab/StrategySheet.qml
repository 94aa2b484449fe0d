pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Which door the lab's player picks at each level, and when they stop.
LabSheet {
    id: sheet

    objectName: "strategySheet"
    //: A button, and the title of its sheet: which doors a player picks
    title: qsTr("Strategy")
    bodyWidth: Theme.px(levels.count > 5 ? 1100 : 860)
    note: qsTr("The treasure is multiplied by the level, as in the game.")
    restores: false

    Grid {
        anchors.horizontalCenter: parent.horizontalCenter
        flow: Grid.TopToBottom
        rows: Math.min(5, levels.count)
        rowSpacing: Theme.px(8)
        columnSpacing: Theme.px(50)

        Repeater {
            id: levels

            model: sheet.settings.picks.length

            DialRow {
                id: level

                required property int index

                height: Theme.px(46)
                //: A level of Treasure Doors
                name: Say.fill(qsTr("Level %1"), [Say.number(index + 1)])

                Stepper {
                    objectName: "level" + (level.index + 1)
                    width: Theme.px(340)
                    height: level.height
                    name: level.name
                    value: sheet.settings.doors[sheet.settings.picks[level.index]].title
                    onStepped: direction => sheet.lab.step("door", level.index, direction)
                }
            }
        }
    }

    Choice {
        objectName: "stopping"
        //: A label: when a player quits the game
        title: qsTr("Stop")
        captionWidth: Theme.px(150)
        columns: 3
        //: When a player quits the game
        names: [qsTr("At the end"), /*: When a player quits the game */ qsTr("After a loss"), /*: When a player quits the game: as soon as the total is above zero */ qsTr("When ahead")]
        chosen: sheet.settings.stop
        onPicked: index => sheet.lab.set("stop", 0, index)
    }
}
