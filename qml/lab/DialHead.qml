import QtQuick
import Fairground

// A column header in a lab's sheet.
FitText {
    width: Theme.px(230)
    height: parent.height
    size: Theme.buttonText
    color: Theme.gold
    bold: true
}
