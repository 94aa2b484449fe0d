import QtQuick
import Fairground

// What a column of a lab's sheet sets.
FitText {
    width: Theme.px(230)
    height: parent.height
    size: Theme.buttonText
    color: Theme.gold
    bold: true
}
