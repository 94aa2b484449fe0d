pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The lab's bottom bar: first the request to predict, and then the buttons that run trials.
Item {
    id: bar

    required property Lab lab
    required property chartView chart
    required property string errorText
    required property int errorCount
    readonly property string invitation: qsTr("Predict first: what percentage will each one get?")

    signal oneWanted

    height: Theme.buttonHeight

    Panel {
        anchors.left: parent.left
        anchors.right: begin.left
        anchors.rightMargin: Theme.gap
        height: bar.height
        visible: bar.chart.predicting
        color: bar.errorText !== "" ? Theme.red : Theme.panel

        FitText {
            objectName: "invitation"
            anchors.fill: parent
            anchors.margins: Theme.px(5)
            anchors.leftMargin: Theme.margin
            anchors.rightMargin: Theme.margin
            text: bar.errorText !== "" ? bar.errorText : bar.invitation
            size: Theme.largeText
            bold: true
        }
    }

    Button {
        id: begin

        objectName: "beginTrials"
        anchors.right: parent.right
        visible: bar.chart.predicting
        text: qsTr("Start the experiment")
        widest: Theme.px(320)
        primary: true
        preferred: true
        onClicked: {
            // A prediction that is being typed counts too.
            const before = bar.errorCount;
            forceActiveFocus();
            if (bar.errorCount === before)
                bar.lab.begin();
        }
    }

    ButtonRow {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: !bar.chart.predicting
        room: bar.width
        spacing: Theme.px(8)

        LabButton {
            objectName: "once"
            height: bar.height
            enabled: !bar.chart.full
            //: A button that throws one dart
            text: bar.lab.game === "darts" ? qsTr("Throw one") : bar.chart.wholeGames ? /*: A button that plays one game */ qsTr("Play one") : /*: A button */ qsTr("Spin once")
            textSize: Theme.px(25)
            widest: Theme.px(170)
            primary: !bar.chart.full
            preferred: primary
            onClicked: bar.oneWanted()
        }

        Repeater {
            model: 7

            LabButton {
                required property int index
                readonly property int count: Math.pow(10, index + 1)

                objectName: "run" + count
                height: bar.height
                enabled: !bar.chart.full
                text: Say.number(count)
                textSize: Theme.px(25)
                inset: Theme.px(index < 2 ? 20 : 12)
                Accessible.name: qsTr("Run %Ln more trial(s)", "", count)
                onClicked: bar.lab.run(count)
            }
        }

        LabButton {
            objectName: "stop"
            height: bar.height
            enabled: bar.lab.running
            //: A button that stops a run of trials
            text: qsTr("Stop")
            widest: Theme.px(110)
            tint: Theme.red
            onClicked: bar.lab.stop()
        }

        LabButton {
            objectName: "reset"
            height: bar.height
            //: A button that clears the results
            text: qsTr("Reset")
            widest: Theme.px(130)
            tint: Theme.raised
            preferred: bar.chart.full
            onClicked: bar.lab.reset()
        }
    }
}
