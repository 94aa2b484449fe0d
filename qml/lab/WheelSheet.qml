pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The shares of the lab's wheel, and what its doors hold and need.
LabSheet {
    id: sheet

    objectName: "wheelSheet"
    title: qsTr("Change the wheel")
    bodyWidth: Theme.px(1100)

    Row {
        spacing: Theme.px(50)

        Column {
            spacing: Theme.px(8)

            DialRow {
                DialHead {
                    id: shareHead

                    //: A column's header
                    text: qsTr("Share of the wheel (%)")
                }
            }

            Repeater {
                model: sheet.settings.tokens.length

                DialRow {
                    id: token

                    required property int index

                    height: Theme.px(46)
                    name: sheet.settings.tokens[index].name

                    FitText {
                        objectName: "restShare"
                        width: shareHead.width
                        height: token.height
                        visible: token.index === 0
                        //: %1 is the percentage of the wheel that the other tokens leave
                        text: Say.fill(qsTr("%1 (the rest)"), [sheet.settings.shareTexts[0]])
                        size: Theme.buttonText
                        bold: true
                    }

                    NumberBox {
                        objectName: "share" + (token.index + 1)
                        width: shareHead.width
                        height: token.height
                        visible: token.index > 0
                        name: Say.joinWithDots([token.name, shareHead.text])
                        number: sheet.settings.shareTexts[token.index]
                        onStepped: direction => sheet.lab.step("share", token.index, direction)
                        onTyped: text => sheet.lab.type("share", token.index, text)
                    }
                }
            }
        }

        Column {
            spacing: Theme.px(8)

            DialRow {
                nameWidth: Theme.px(110)

                DialHead {
                    id: valueHead

                    width: Theme.px(260)
                    //: A column's header: what lies behind a door
                    text: qsTr("Treasure")
                }

                DialHead {
                    id: tokenHead

                    width: Theme.px(260)
                    //: A column's header: the least token that opens a door
                    text: qsTr("Needs at least")
                }
            }

            Repeater {
                model: sheet.settings.doors.length

                DialRow {
                    id: door

                    required property int index

                    height: Theme.px(46)
                    nameWidth: Theme.px(110)
                    //: %1 is its number
                    name: Say.fill(qsTr("Door %1"), [Say.number(index + 1)])

                    NumberBox {
                        objectName: "value" + (door.index + 1)
                        width: valueHead.width
                        height: door.height
                        name: Say.joinWithDots([door.name, valueHead.text])
                        number: sheet.settings.doors[door.index].valueText
                        onStepped: direction => sheet.lab.step("value", door.index, direction)
                        onTyped: text => sheet.lab.type("value", door.index, text)
                    }

                    Stepper {
                        objectName: "token" + (door.index + 1)
                        width: tokenHead.width
                        height: door.height
                        name: Say.joinWithDots([door.name, tokenHead.text])
                        value: sheet.settings.tokens[sheet.settings.doors[door.index].rank].name
                        onStepped: direction => sheet.lab.step("token", door.index, direction)
                    }
                }
            }
        }
    }
}
