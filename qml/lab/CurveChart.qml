pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Running averages against the number of trials, with their figures beside them.
Item {
    id: curves

    required property Lab lab
    required property chartView chart
    required property labSettingsView settings
    // The chart is of another kind for a moment while the page turns.
    readonly property list<chartRow> rows: chart.bars ? [] : chart.rows
    property chartRow none
    readonly property list<chartTick> across: chart.across
    readonly property list<chartTick> upward: chart.upward
    readonly property bool single: rows.length === 1

    width: parent?.width ?? 0
    height: parent?.height ?? 0

    // The axes run from left to right in every language.
    Item {
        id: graph

        anchors.left: parent.left
        width: parent.width - legend.width - Theme.gap
        height: parent.height

        Item {
            id: plot

            readonly property real gutter: Theme.px(Math.min(130, 22 + 12 * Math.max(0, ...Array.from(curves.upward, tick => tick.text.length))))

            x: gutter
            y: Theme.px(18)
            width: graph.width - x - Theme.px(50)
            height: graph.height - y - Theme.px(68)

            Repeater {
                model: curves.upward.length

                Item {
                    id: rule

                    required property int index

                    y: Math.round(plot.height * (1 - (curves.upward[index]?.at ?? 0)))

                    Rectangle {
                        width: plot.width
                        height: Theme.px(1)
                        color: Theme.line
                    }

                    Tick {
                        x: -width - Theme.px(10)
                        y: -height / 2
                        width: Math.min(implicitWidth, plot.gutter - Theme.px(10))
                        text: curves.upward[rule.index]?.text ?? ""
                    }
                }
            }

            Repeater {
                model: curves.across.length

                Item {
                    id: upright

                    required property int index

                    x: Math.round(plot.width * (curves.across[index]?.at ?? 0))

                    Rectangle {
                        width: Theme.px(1)
                        height: plot.height
                        color: Theme.line
                    }

                    Tick {
                        x: -width / 2
                        y: plot.height + Theme.px(9)
                        text: curves.across[upright.index]?.text ?? ""
                    }
                }
            }

            Tick {
                y: plot.height + Theme.px(38)
                width: plot.width
                //: Under the axis of a chart: how many spins, games or throws
                text: qsTr("Number of trials")
                color: Theme.quiet
            }

            CurveFace {
                objectName: "curves"
                anchors.fill: parent
                anchors.margins: -2 * thickness
                lab: curves.lab
                colours: [...Theme.curveColours, Theme.theoryColour]
                thickness: Theme.px(5)
            }
        }
    }

    Column {
        id: legend

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(236)
        spacing: Theme.px(4)

        Repeater {
            model: curves.rows.length

            CurveKey {
                required property int index

                number: index + 1
                width: legend.width
                height: Math.min(Theme.px(curves.single ? 280 : 130), Math.floor(curves.height / Math.max(1, curves.rows.length)) - legend.spacing)
                entry: curves.rows[index] ?? curves.none
                single: curves.single
                emblem: single ? "" : curves.settings.tokens[curves.settings.doors[index]?.rank ?? 0].emblem
            }
        }
    }

    component Tick: Label {
        height: Theme.px(30)
        font.pixelSize: Theme.px(21)
        font.bold: true
        fontSizeMode: Text.HorizontalFit
    }
}
