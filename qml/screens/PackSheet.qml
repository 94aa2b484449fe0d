pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Chooses a pack from the library, or opens a file.
Sheet {
    id: sheet

    readonly property list<libraryEntry> packs: Library.packs
    readonly property packView current: StageController.pack

    objectName: "packSheet"
    title: qsTr("Choose a pack")
    bodyWidth: Theme.px(940)
    Component.onCompleted: Library.refresh()

    buttons: [
        Button {
            //: A button
            text: qsTr("Back")
            onClicked: sheet.closed()
        },
        Button {
            objectName: "newPack"
            iconName: "edit"
            //: A button
            text: qsTr("New pack")
            onClicked: {
                StageController.newPackRequested();
                sheet.closed();
            }
        },
        Button {
            objectName: "paste"
            //: A button that takes questions from the clipboard
            text: qsTr("Paste")
            onClicked: Importer.paste()
        },
        Button {
            objectName: "browse"
            text: qsTr("Open a file…")
            primary: true
            onClicked: StageController.browseRequested()
        }
    ]

    Scroller {
        id: list

        width: parent.width
        height: Math.max(Theme.px(200), Math.min(contentHeight, sheet.height - Theme.px(370)))
        contentHeight: rows.height

        Column {
            id: rows

            padding: Theme.gap
            spacing: Theme.gap

            Repeater {
                model: sheet.packs

                PackRow {
                    id: row

                    required property libraryEntry modelData
                    required property int index

                    objectName: "pack" + (index + 1)
                    width: list.width - 2 * Theme.gap
                    pack: modelData
                    preferred: modelData.path === sheet.current.path
                    credit: preferred ? sheet.current.credit : ""
                    onActiveFocusChanged: if (activeFocus)
                        list.bringIntoView(row)
                    onClicked: StageController.open(modelData.path)
                }
            }
        }
    }

    Paragraph {
        tallest: Theme.px(78)
        text: qsTr("Drop a spreadsheet, a Word file or a Moodle bank on this window to play it. Packs in this folder are always listed:") + "\n" + Say.fill("%1", [Library.folder])
        color: Theme.quiet
        size: Theme.smallText
    }
}
