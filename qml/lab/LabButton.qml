import QtQuick
import Fairground

// A secondary button of the lab.
Button {
    property color tint: primary ? Theme.gold : Theme.violet
    readonly property bool dull: !enabled && parent.enabled

    implicitWidth: trimWidth + Math.floor(wordsWidth * squeeze)
    height: Theme.px(46)
    textSize: Theme.buttonText
    inset: Theme.gap
    colour: dull ? Theme.night : tint
}
