import QtQuick
import Fairground

// The address and the join code, large enough to copy from the back row.
Rectangle {
    readonly property string spoken: Say.lines([way.text, Lobby.address, codeName.text, Lobby.code.split("").join(" ")])

    height: Theme.px(152)
    radius: Theme.corner
    color: Theme.night

    FitText {
        id: way

        x: Theme.margin
        y: Theme.px(4)
        width: parent.width - 2 * x
        height: Theme.px(32)
        text: qsTr("Scan the QR code, or open this address in a browser:")
        size: Theme.buttonText
        color: Theme.quiet
    }

    Label {
        objectName: "lobbyAddress"
        x: Theme.margin
        y: Theme.px(34)
        width: parent.width - 2 * x
        height: Theme.px(58)
        text: Lobby.address
        color: Theme.white
        font.pixelSize: Theme.px(52)
        font.bold: true
        fontSizeMode: Text.Fit
    }

    FitText {
        id: codeName

        anchors.left: parent.left
        anchors.right: parent.horizontalCenter
        anchors.margins: Theme.margin
        anchors.verticalCenter: code.verticalCenter
        height: Theme.px(48)
        //: Beside the number that pupils type on their phones
        text: qsTr("Join code")
        size: Theme.largeText
        color: Theme.quiet
        horizontalAlignment: Text.AlignRight
    }

    Label {
        id: code

        objectName: "lobbyCode"
        anchors.left: parent.horizontalCenter
        y: Theme.px(90)
        width: parent.width / 2 - Theme.margin
        height: Theme.px(58)
        // With a space, the halves would change places in Arabic.
        text: Lobby.code.replace(/^\d{3}/, "$&-")
        color: Theme.gold
        font.pixelSize: Theme.px(52)
        font.bold: true
        fontSizeMode: Text.Fit
        horizontalAlignment: Text.AlignLeft
    }
}
