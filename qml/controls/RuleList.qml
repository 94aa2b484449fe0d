pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Short sentences, each behind a star.
Column {
    id: list

    required property var rules
    property int size: Theme.bodyText

    width: parent.width
    spacing: Math.round(size * 0.45)

    Repeater {
        model: list.rules.length

        Row {
            id: rule

            required property int index

            spacing: Theme.gap

            Art {
                id: star

                y: Math.round(list.size * 0.12)
                width: list.size
                height: width
                name: "icons/star"
            }

            Label {
                width: list.width - star.width - rule.spacing
                text: list.rules[rule.index] ?? ""
                wrapMode: Text.Wrap
                font.pixelSize: list.size
                horizontalAlignment: Text.AlignLeft
            }
        }
    }
}
