import QtQuick
import Fairground

// Takes a file that is dragged onto the stage.
DropArea {
    id: area

    signal packDropped(url file)

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: drop => {
        // A copy, since a file manager deletes what it has moved.
        drop.accept(Qt.CopyAction);
        packDropped(drop.urls[0]);
    }

    Panel {
        anchors.fill: parent
        anchors.margins: Theme.margin
        visible: area.containsDrag
        color: Theme.scrim

        GoldText {
            anchors.centerIn: parent
            width: Theme.px(1000)
            size: Theme.titleText
            text: qsTr("Drop the pack here")
        }
    }
}
