import QtQuick
import Fairground

// A progress bar. While the progress is unknown, a piece of it moves back and forth.
Rectangle {
    id: bar

    // Below 0 while the progress is unknown.
    required property int percent
    property real sweep

    height: Theme.px(22)
    radius: height / 2
    color: Theme.raised
    Accessible.role: Accessible.ProgressBar
    //: Read out while the app is busy
    Accessible.name: percent < 0 ? qsTr("Working") : Say.percent(percent, 0)

    NumberAnimation on sweep {
        from: 0
        to: 2 * Math.PI
        duration: Theme.wheelSpin
        loops: Animation.Infinite
        running: bar.visible && bar.percent < 0 && Theme.awake
    }

    Rectangle {
        anchors.left: parent.left
        anchors.leftMargin: bar.percent < 0 ? (bar.width - width) * (1 - Math.cos(bar.sweep)) / 2 : 0
        width: bar.percent < 0 ? bar.width / 5 : Math.max(height, bar.width * bar.percent / 100)
        height: bar.height
        radius: bar.radius
        color: Theme.gold
    }
}
