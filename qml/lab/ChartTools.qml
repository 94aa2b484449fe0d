pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The chart's options, and the buttons that save it.
ButtonRow {
    id: tools

    required property Lab lab
    required property chartView chart
    readonly property bool crowded: chart.bars && chart.wholeGames

    signal strategyWanted
    signal pictureWanted

    spacing: Theme.px(8)

    Repeater {
        model: ["counts", "fractions", "percent"]

        LabButton {
            required property string modelData
            required property int index
            readonly property bool chosen: tools.lab.notation === modelData

            objectName: modelData
            visible: tools.chart.bars && !tools.chart.predicting
            //: A button: show how many times each outcome came up
            text: index === 0 ? qsTr("Counts") : index === 1 ? /*: A button: show results such as 3/5 */ qsTr("Fractions") : /*: A button */ qsTr("Percent")
            tint: chosen ? Theme.green : Theme.raised
            iconName: chosen ? "right" : ""
            Accessible.role: Accessible.RadioButton
            checked: chosen
            onClicked: tools.lab.notation = modelData
        }
    }

    LabButton {
        objectName: "strategy"
        visible: tools.chart.wholeGames
        //: A button, and the title of its sheet: which doors a player picks
        text: qsTr("Strategy")
        onClicked: tools.strategyWanted()
    }

    LabButton {
        objectName: "reveal"
        visible: !tools.chart.predicting
        primary: !tools.chart.revealed
        //: A button. The theory is the exact probabilities
        text: tools.chart.revealed ? qsTr("Hide the theory") : /*: A button */ qsTr("Reveal the theory")
        onClicked: tools.lab.reveal(!tools.chart.revealed)
    }

    LabButton {
        objectName: "saveTable"
        visible: !tools.chart.predicting
        iconName: tools.crowded ? "" : "save"
        text: "XLSX"
        inset: Theme.px(8)
        Accessible.name: qsTr("Save the table as a spreadsheet")
        onClicked: tools.lab.exportTable()
    }

    LabButton {
        objectName: "saveChart"
        visible: !tools.chart.predicting
        iconName: tools.crowded ? "" : "save"
        text: "PNG"
        inset: Theme.px(8)
        Accessible.name: qsTr("Save the chart as a picture")
        onClicked: tools.pictureWanted()
    }
}
