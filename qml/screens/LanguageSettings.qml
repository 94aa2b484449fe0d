import QtQuick
import Fairground

SettingsPage {
    id: page

    readonly property list<string> shipped: Array.from(Language.shipped)
    readonly property list<string> written: Array.from(StageController.pack.languages)

    Choice {
        objectName: "language"
        //: A setting: the language of the buttons and of the host's words
        title: qsTr("Interface")
        columns: 5
        languages: page.shipped
        names: Array.from(page.shipped, tag => Language.nameOf(tag))
        chosen: Array.from(page.shipped).indexOf(Language.tag)
        onPicked: index => Settings.language = page.shipped[index]
    }

    Choice {
        objectName: "questionLanguage"
        //: A setting: the language in which the questions are asked
        title: qsTr("Questions")
        columns: 5
        languages: ["", ...page.written]
        //: The questions are in the same language as the interface. On a small button
        names: [qsTr("The same"), ...Array.from(page.written, tag => Language.nameOf(tag))]
        chosen: Settings.questionLanguage === "" ? 0 : 1 + Array.from(page.written).indexOf(StageController.questionLanguage)
        onPicked: index => Settings.questionLanguage = languages[index]
    }
}
