pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Equally wide buttons that switch between a sheet's pages.
Row {
    id: tabs

    // For object names, each followed by `Page`.
    required property list<string> pages
    required property list<string> names
    required property string current
    property list<string> icons: []

    signal turned(string page)

    width: parent.width
    spacing: Theme.gap
    Accessible.role: Accessible.PageTabList

    Repeater {
        model: tabs.pages

        Button {
            required property string modelData
            required property int index

            objectName: modelData + "Page"
            width: Math.floor((tabs.width + tabs.spacing) / tabs.pages.length - tabs.spacing)
            height: Theme.toolSize
            widest: width - trimWidth
            text: tabs.names[index]
            iconName: primary ? "" : tabs.icons[index] ?? ""
            primary: modelData === tabs.current
            Accessible.role: Accessible.PageTab
            Accessible.selected: primary
            onClicked: tabs.turned(modelData)
        }
    }
}
