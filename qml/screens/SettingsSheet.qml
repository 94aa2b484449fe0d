pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Every choice takes effect, and is saved, as it is made.
Sheet {
    id: sheet

    // `general`, `language` or `access`.
    required property string page

    objectName: "settingsSheet"
    //: The title of the stage's settings
    title: qsTr("Settings")
    bodyWidth: Theme.px(1120)

    buttons: DoneButton {
        objectName: "closeSettings"
        onClicked: sheet.closed()
    }

    Tabs {
        pages: ["general", "language", "access"]
        names: [/*: A page of the settings: sound, screen and search */ qsTr("General"), /*: A page of the settings */ qsTr("Language"), /*: A page of the settings: larger text, contrast and motion */ qsTr("Accessibility")]
        icons: ["settings", "language", "access"]
        current: sheet.page
        Accessible.name: sheet.title
        onTurned: page => sheet.page = page
    }

    // As tall for every page, so that the tabs stay under the pointer.
    Scroller {
        readonly property Item focused: Window.activeFocusItem

        x: -Theme.gap
        width: parent.width + 2 * Theme.gap
        height: Theme.px(384)
        contentHeight: pageHolder.childrenRect.height + 2 * Theme.gap
        onFocusedChanged: if (focused !== null && pageHolder.activeFocus)
            bringIntoView(focused)

        FocusScope {
            id: pageHolder

            x: Theme.gap
            y: Theme.gap
            width: sheet.bodyWidth

            Optional {
                active: sheet.page === "general"

                GeneralSettings {}
            }

            Optional {
                active: sheet.page === "language"

                LanguageSettings {}
            }

            Optional {
                active: sheet.page === "access"

                AccessSettings {}
            }
        }
    }
}
