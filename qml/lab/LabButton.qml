import QtQuick
import Fairground

// One of the lab's lesser buttons.
Button {
    property color tint: primary ? Theme.gold : Theme.violet
    readonly property bool dull: !enabled && parent.enabled

    implicitWidth: trimWidth + Math.floor(wordsWidth * squeeze)
    height: Theme.px(46)
    textSize: Theme.buttonText
    inset: Theme.gap
    colour: dull ? Theme.night : tint
}
