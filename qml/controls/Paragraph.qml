import QtQuick
import Fairground

// Text across a sheet, as tall as it needs up to a limit, past which it shrinks and then scrolls.
FitText {
    id: paragraph

    property real tallest: Theme.px(300)

    width: parent.width
    height: Math.min(tallest, Math.ceil(paragraph.drawn?.implicitHeight ?? natural.height) + 1)
    visible: text !== ""

    Label {
        id: natural

        width: paragraph.width
        visible: false
        text: paragraph.text
        wrapMode: Text.Wrap
        font.pixelSize: paragraph.size
        font.bold: paragraph.bold
        font.family: paragraph.family
    }
}
