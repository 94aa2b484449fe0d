import QtQuick
import Fairground

// A number or a word of a chart, on one line and as large as its cell allows.
Label {
    height: parent.height
    font.pixelSize: Math.max(1, Math.min(Theme.px(36), Math.round(height * 0.72)))
    font.bold: true
    fontSizeMode: Text.HorizontalFit
}
