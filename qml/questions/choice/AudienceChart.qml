pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The show of hands, as a bar for each option.
Panel {
    id: chart

    required property list<int> hands
    // From 0 to 1.
    required property real risen

    readonly property int total: Array.from(hands).reduce((sum, count) => sum + count, 0)
    readonly property int column: Theme.px(hands.length > 4 ? 58 : 64)
    //: Read out before the votes
    readonly property string spoken: total === 0 ? "" : Say.lines([qsTr("The audience says:"), ...Array.from(hands, (count, index) => Say.fill(qsTr("%1: %2", "an option's letter and its share of the votes"), [KeyNames.options[index], Say.percent(100 * count / total, 0)]))])

    objectName: "audienceChart"
    width: hands.length * column + 2 * Theme.gap
    visible: total > 0
    Accessible.role: Accessible.Chart
    Accessible.name: Language.unmarked(spoken)

    Row {
        anchors.centerIn: parent

        Repeater {
            model: chart.hands.length

            Item {
                id: entry

                required property int index
                readonly property int count: chart.hands[index] ?? 0

                width: chart.column
                height: chart.height - Theme.gap

                Label {
                    objectName: "vote" + (entry.index + 1)
                    anchors.bottom: bar.top
                    width: parent.width
                    height: Theme.px(30)
                    text: Say.percent(100 * chart.risen * entry.count / Math.max(1, chart.total), 0)
                    font.pixelSize: Theme.buttonText
                    font.bold: true
                    fontSizeMode: Text.Fit
                    Accessible.ignored: true
                }

                Rectangle {
                    id: bar

                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: letter.top
                    width: parent.width - Theme.margin
                    height: Theme.edge + Math.round((entry.height - Theme.px(72)) * chart.risen * entry.count / Math.max(1, ...chart.hands))
                    radius: Theme.px(6)
                    color: Theme.gold
                }

                Label {
                    id: letter

                    anchors.bottom: parent.bottom
                    width: parent.width
                    height: Theme.px(36)
                    text: KeyNames.options[entry.index] ?? ""
                    font.bold: true
                    fontSizeMode: Text.Fit
                    Accessible.ignored: true
                }
            }
        }
    }
}
