pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Short sentences, each behind a star.
Column {
    id: column

    required property list<string> rules
    // The text shrinks from `largest` until the list is no taller than this.
    required property real tallest
    property int largest: Theme.bodyText
    readonly property int size: Math.max(1, measure.fontInfo.pixelSize)

    width: parent.width
    spacing: Math.round(size * 0.45)

    Label {
        id: measure

        visible: false
        width: column.width - column.largest - Theme.gap
        height: column.tallest - 0.45 * column.largest * (column.rules.length - 1)
        text: Array.from(column.rules).join("\n")
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        font.pixelSize: column.largest
    }

    Repeater {
        model: column.rules.length

        Row {
            id: rule

            required property int index

            spacing: Theme.gap

            Art {
                id: star

                y: Math.round(column.size * 0.12)
                width: column.size
                height: width
                name: "icons/star"
            }

            Label {
                width: column.width - star.width - rule.spacing
                text: column.rules[rule.index] ?? ""
                wrapMode: Text.Wrap
                font.pixelSize: column.size
                horizontalAlignment: Text.AlignLeft
            }
        }
    }
}
