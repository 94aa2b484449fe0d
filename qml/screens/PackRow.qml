import QtQuick
import Fairground

// One pack in the chooser. The current one is the preferred one.
BaseButton {
    id: row

    required property libraryEntry pack
    required property string credit
    readonly property bool damaged: pack.damaged

    height: Theme.px(78)
    radius: Theme.px(16)
    text: pack.title
    Accessible.description: damaged ? about.text : count.text

    ButtonFace {
        anchors.fill: parent
        colour: row.preferred ? Theme.violet : Theme.raised
        lit: row.lit
        sunk: row.pressed

        Art {
            id: sign

            anchors.left: parent.left
            anchors.leftMargin: Theme.margin
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(36)
            height: width
            name: row.damaged ? "icons/warning" : row.preferred ? "icons/right" : row.pack.builtIn ? "icons/star" : "icons/pack"
        }

        FitText {
            id: title

            anchors.left: sign.right
            anchors.right: count.left
            anchors.margins: Theme.margin
            y: Theme.px(5)
            height: Theme.px(38)
            text: row.text
            size: Theme.px(Theme.large ? 32 : 28)
            bold: true
            horizontalAlignment: Text.AlignLeft
            onTapped: row.clicked()
        }

        Label {
            id: about

            anchors.left: title.left
            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            y: Theme.px(42)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(14)
            text: row.damaged ? qsTr("This cannot be opened. Choose it to see why.") : row.credit !== "" ? row.credit : row.pack.builtIn ? /*: Said of a pack that comes with the app */ qsTr("Built in") : row.pack.path
            color: row.damaged ? Theme.rose : Theme.cream
            font.pixelSize: Theme.fineText
            horizontalAlignment: Text.AlignLeft
            elide: Text.ElideMiddle
        }

        Label {
            id: count

            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            anchors.verticalCenter: title.verticalCenter
            //: The size of a pack
            text: row.damaged ? "" : qsTr("%Ln question(s)", "", row.pack.questions)
            color: Theme.paleGold
            font.pixelSize: Theme.smallText
        }
    }
}
