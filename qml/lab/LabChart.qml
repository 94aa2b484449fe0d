pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The lab's chart, with all that a saved picture of it needs.
Panel {
    id: panel

    required property Lab lab
    required property chartView chart
    required property labSettingsView settings
    readonly property string spoken: Say.lines([chart.title, chart.subtitle, ...Array.from(chart.rows, row => panel.readOut(row))])

    function readOut(row: chartRow): string {
        if (row.exactText === "")
            return Say.fill(qsTr("%1: %2", "an outcome and how often it came up"), [row.name, row.observedText]);
        //: Read out for a row of a chart. %1 is an outcome, and the others are numbers
        return Say.fill(qsTr("%1: observed %2, in theory %3"), [row.name, row.observedText, row.exactText]);
    }

    objectName: "chart"
    color: Theme.night
    Accessible.role: Accessible.Chart
    Accessible.name: Language.unmarked(chart.title)

    FitText {
        objectName: "chartTitle"
        x: Theme.margin
        y: Theme.px(6)
        width: panel.width - 2 * x
        height: Theme.px(44)
        text: panel.chart.title
        size: Theme.px(32)
        bold: true
        color: Theme.white
    }

    FitText {
        objectName: "chartSubtitle"
        x: Theme.margin
        y: Theme.px(51)
        width: panel.width - 2 * x
        height: Theme.px(32)
        text: panel.chart.subtitle
        size: Theme.px(23)
        color: Theme.quiet
    }

    Item {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: Theme.px(82)
        anchors.bottomMargin: Theme.gap

        Optional {
            active: panel.chart.bars

            BarChart {
                lab: panel.lab
                chart: panel.chart
                settings: panel.settings
            }
        }

        Optional {
            active: !panel.chart.bars

            CurveChart {
                lab: panel.lab
                chart: panel.chart
                settings: panel.settings
            }
        }
    }
}
