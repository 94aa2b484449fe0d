import QtQuick
import Fairground

// A row of a lab's sheet: a name and its controls, or only column headers.
Row {
    property alias name: caption.text
    property alias nameWidth: caption.width

    height: Theme.px(40)
    spacing: Theme.gap

    FitText {
        id: caption

        width: Theme.px(150)
        height: parent.height
        bold: true
        horizontalAlignment: Text.AlignLeft
    }
}
