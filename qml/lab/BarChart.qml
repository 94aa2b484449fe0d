pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Each outcome's predicted, observed and exact share. The columns have the colours of their bars.
Item {
    id: bars

    required property Lab lab
    required property chartView chart
    required property labSettingsView settings
    // The chart is of another kind for a moment while the page turns.
    readonly property list<chartRow> rows: chart.bars ? chart.rows : []
    property chartRow none
    readonly property bool predicting: chart.predicting
    readonly property bool guessed: predicting || Array.from(rows).some(row => row.guess >= 0)
    readonly property list<string> emblems: lab.page === "tokens" ? Array.from(settings.tokens, token => token.emblem) : []
    readonly property bool longFigures: lab.notation === "fractions" && chart.trials >= 10000
    // A few rows have room for their bars on a line of their own.
    readonly property bool hasRoom: rows.length <= 4
    readonly property real nameWidth: Theme.px(hasRoom ? 290 : chart.wholeGames && Array.from(rows).some(row => row.name.length > 12) ? 230 : 180)
    readonly property real guessWidth: Theme.px(predicting ? 230 : guessed ? 110 : 0)
    readonly property real observedWidth: Theme.px(predicting ? 0 : longFigures ? 220 : 165)
    readonly property real exactWidth: Theme.px(predicting ? 0 : 165)
    // With room for the dots below a header's Arabic letters.
    readonly property real firstRowY: heads.height + Theme.px(5)
    readonly property real rowHeight: Math.min(Theme.px(120), Math.floor((height - firstRowY) / Math.max(1, rows.length)))

    function predicted(percent: real): string {
        const hundredths = Math.round(100 * percent);
        return Say.percent(percent, hundredths % 100 === 0 ? 0 : hundredths % 10 === 0 ? 1 : 2);
    }

    width: parent?.width ?? 0
    height: parent?.height ?? 0

    Row {
        id: heads

        anchors.right: parent.right
        height: Theme.px(34)

        Figure {
            objectName: "guessHead"
            width: bars.guessWidth
            visible: bars.guessed
            //: A column's header. %1 is what the predictions add up to
            text: bars.predicting ? Say.fill(qsTr("Together: %1"), [bars.predicted(bars.chart.guessed)]) : /*: A column's header: what the class expected */ qsTr("Prediction")
            color: bars.predicting && bars.chart.guessed > 100.1 ? Theme.brightRed : Theme.guessColour
        }

        Figure {
            width: bars.observedWidth
            visible: !bars.predicting
            //: A column's header: what the trials gave
            text: qsTr("Observed")
            color: Theme.gold
        }

        Figure {
            width: bars.exactWidth
            visible: !bars.predicting
            //: A column's header: the exact probability or expected value
            text: qsTr("Theory")
            color: Theme.theoryColour
        }
    }

    Repeater {
        model: bars.rows.length

        Rectangle {
            id: row

            required property int index
            readonly property chartRow entry: bars.rows[index] ?? bars.none
            readonly property string ringColour: bars.lab.page === "rings" ? bars.settings.rings[index]?.colour ?? "" : ""
            readonly property bool marked: bars.emblems.length > 0 || bars.lab.page === "rings"
            readonly property real lineHeight: bars.hasRoom ? Math.round(height * (bars.predicting ? 0.56 : 0.44)) : height

            y: bars.firstRowY + index * bars.rowHeight
            width: bars.width
            height: bars.rowHeight - Theme.px(3)
            radius: Theme.px(8)
            color: Theme.panel

            Rectangle {
                id: mark

                anchors.left: parent.left
                anchors.leftMargin: Theme.px(8)
                anchors.verticalCenter: figures.verticalCenter
                width: !row.marked ? 0 : Math.min(Theme.px(bars.emblems.length > 0 ? 46 : 30), Math.round(row.lineHeight * 0.8))
                height: width
                radius: row.ringColour !== "" ? width / 2 : 0
                color: bars.emblems.length > 0 ? Theme.clear : row.ringColour || Theme.cream
                border.width: row.ringColour !== "" ? Theme.px(2) : 0
                border.color: Theme.white

                Art {
                    anchors.fill: parent
                    name: row.index < bars.emblems.length ? "tokens/" + bars.emblems[row.index] : ""
                }
            }

            FitText {
                id: outcome

                objectName: "name" + (row.index + 1)
                anchors.left: mark.right
                anchors.leftMargin: Theme.px(8)
                width: bars.nameWidth - mark.width - Theme.px(20)
                height: row.lineHeight
                text: row.entry.name
                size: Math.min(Theme.px(32), Math.round(height * 0.66))
                bold: true
                horizontalAlignment: Text.AlignLeft
            }

            Column {
                id: track

                readonly property real room: bars.hasRoom ? row.height - row.lineHeight - Theme.px(5) : row.height
                readonly property real thickness: room * 0.84 / (bars.predicting ? 1.2 : bars.guessed ? 3.4 : 2.5)

                anchors.left: bars.hasRoom ? parent.left : outcome.right
                anchors.right: bars.hasRoom ? parent.right : figures.left
                anchors.margins: Theme.px(8)
                y: (bars.hasRoom ? row.lineHeight : 0) + Math.round((room - height) / 2)
                spacing: Theme.px(2)

                Repeater {
                    model: 3

                    Item {
                        id: lane

                        required property int index
                        readonly property real share: [row.entry.guess / 100, row.entry.observed, row.entry.exact][index]

                        width: track.width
                        height: Math.floor(track.thickness * (index === 1 ? 1.5 : 0.95))
                        visible: index === 0 ? bars.guessed : !bars.predicting

                        Rectangle {
                            objectName: ["guessBar", "observedBar", "exactBar"][lane.index] + (row.index + 1)
                            anchors.left: parent.left
                            width: lane.share > 0 ? Math.max(Theme.px(2), Math.round(lane.width * Math.min(1, lane.share / bars.chart.top))) : 0
                            height: lane.height
                            radius: Math.min(Theme.px(4), width / 2)
                            color: [Theme.guessColour, Theme.gold, Theme.theoryColour][lane.index]
                        }
                    }
                }
            }

            Row {
                id: figures

                anchors.right: parent.right
                height: row.lineHeight

                Item {
                    width: bars.guessWidth
                    height: figures.height
                    visible: bars.predicting

                    NumberBox {
                        objectName: "guess" + (row.index + 1)
                        anchors.centerIn: parent
                        width: parent.width - Theme.gap
                        height: Math.min(Theme.px(50), figures.height - Theme.px(2))
                        //: Read out for a field. %1 is an outcome
                        name: Say.fill(qsTr("Prediction for %1, in percent"), [outcome.text])
                        number: row.entry.guess >= 0 ? bars.predicted(row.entry.guess) : ""
                        onStepped: direction => bars.lab.stepGuess(row.index, direction)
                        onTyped: text => bars.lab.guess(row.index, text)
                    }
                }

                Figure {
                    width: bars.guessWidth
                    visible: bars.guessed && !bars.predicting
                    text: row.entry.guess >= 0 ? bars.predicted(row.entry.guess) : "–"
                    color: Theme.guessColour
                }

                Figure {
                    objectName: "observed" + (row.index + 1)
                    width: bars.observedWidth
                    leftPadding: Theme.px(4)
                    rightPadding: leftPadding
                    visible: !bars.predicting
                    text: row.entry.observedText
                    color: Theme.gold
                }

                Figure {
                    objectName: "exact" + (row.index + 1)
                    width: bars.exactWidth
                    leftPadding: Theme.px(4)
                    rightPadding: leftPadding
                    visible: !bars.predicting
                    text: row.entry.exactText || "?"
                    color: Theme.theoryColour
                }
            }
        }
    }
}
