import QtQuick
import Fairground

// The wheel or the board. A single trial is shown first, and counted when it has come to rest.
Item {
    id: prop

    required property Lab lab
    required property labSettingsView settings
    required property chartView chart
    // The spins or the dart of the last single trial, and how many trials there are with it.
    property list<trialStep> trial
    property trialStep none
    property int trialNumber: -1
    property bool counted: false
    // Until other trials follow it, or the experiment changes.
    readonly property bool current: trial.length > 0 && (!counted || chart.trials === trialNumber)
    readonly property bool wholeGames: chart.wholeGames
    readonly property int trials: chart.trials
    property string caption
    property string spoken: caption

    signal pressed
    signal begun

    function tryOnce(): void {
        counted = false;
        trialNumber = chart.trials + 1;
        trial = lab.peek();
        begun();
    }

    function count(): void {
        lab.runOne();
        counted = true;
    }

    y: Theme.px(54)
    width: parent.width
    height: Theme.px(446)

    onWholeGamesChanged: trial = []
    onTrialsChanged: if (counted && trials !== trialNumber)
        trial = []

    Panel {
        anchors.bottom: parent.bottom
        z: 1
        width: parent.width
        height: Theme.px(50)
        visible: prop.caption !== "" || prop.chart.full

        FitText {
            objectName: "caption"
            anchors.fill: parent
            anchors.margins: Theme.px(4)
            anchors.leftMargin: Theme.gap
            anchors.rightMargin: Theme.gap
            //: Ten million trials have been run. Reset is a button
            text: prop.chart.full ? qsTr("That is the limit. Reset to go on.") : prop.caption
            size: Theme.largeText
            bold: true
        }
    }
}
