import QtQuick
import Fairground

// A name that shrinks to fit, and breaks inside a word only as a last resort.
Label {
    id: label

    required property string name
    readonly property bool unbroken: longestWord.advanceWidth <= width

    text: Language.ordered(name)
    color: Theme.white
    font.bold: true
    fontSizeMode: Text.Fit
    wrapMode: unbroken ? Text.WordWrap : Text.Wrap
    minimumPixelSize: Math.min(font.pixelSize, Theme.px(14))
    lineHeight: 0.9

    TextMetrics {
        id: longestWord

        text: label.name.split(" ").reduce((longest, word) => word.length > longest.length ? word : longest, "")
        font.family: label.font.family
        font.pixelSize: label.minimumPixelSize
        font.bold: true
    }
}
