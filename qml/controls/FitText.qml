pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Text that shrinks to fit its box, and scrolls when even the smallest size is too large.
Item {
    id: box

    property alias text: fitted.text
    property alias color: fitted.color
    property alias horizontalAlignment: fitted.horizontalAlignment
    property alias verticalAlignment: fitted.verticalAlignment
    property int size: Theme.bodyText
    property bool bold: false
    readonly property int shownSize: fitted.fontInfo.pixelSize
    readonly property bool scrolls: width > 0 && height > 0 && text !== "" && (fitted.contentHeight > height + 1 || fitted.contentWidth > width + 1)

    // A click on scrolling text, which whatever lies under it cannot see.
    signal tapped

    Label {
        id: fitted

        anchors.fill: parent
        visible: !box.scrolls
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        font.pixelSize: box.size
        font.bold: box.bold
        minimumPixelSize: Math.min(box.size, Theme.smallestText)
    }

    Optional {
        active: box.scrolls

        Scroller {
            anchors.fill: box
            activeFocusOnTab: true
            contentHeight: whole.height

            Label {
                id: whole

                anchors.left: parent.left
                width: box.width - Theme.gap
                text: box.text
                color: box.color
                wrapMode: Text.Wrap
                font.pixelSize: Math.min(box.size, Theme.smallText)
                horizontalAlignment: Text.AlignLeft

                MouseArea {
                    anchors.fill: parent
                    onClicked: box.tapped()
                }
            }
        }
    }
}
