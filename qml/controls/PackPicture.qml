import QtQuick
import Fairground

// A picture of the pack, whole, on a white card so that black line drawings show.
Item {
    id: frame

    // The picture's id, or empty for none.
    required property string picture
    readonly property string description: StageController.pictureDescription(picture, StageController.questionLanguage)

    visible: picture !== ""
    Accessible.role: Accessible.Graphic
    Accessible.name: description !== "" ? description : qsTr("A picture with no description")

    Rectangle {
        anchors.centerIn: parent
        width: image.paintedWidth + 2 * Theme.edge
        height: image.paintedHeight + 2 * Theme.edge
        radius: Theme.edge
        visible: image.status === Image.Ready
        color: Theme.white
    }

    Image {
        id: image

        anchors.fill: parent
        anchors.margins: Theme.edge
        source: width > 0 && height > 0 ? StageController.pictureSource(frame.picture) : ""
        sourceSize: Qt.size(width, height) // qmllint disable type
        fillMode: Image.PreserveAspectFit
    }

    FitText {
        anchors.fill: parent
        visible: image.status === Image.Error
        text: visible ? qsTr("The picture is damaged.") + "\n" + frame.description : ""
        color: Theme.rose
    }
}
