import QtQuick
import Fairground

SettingsPage {
    id: page

    readonly property var shipped: Array.from(Language.choices, language => language.tag)
    readonly property var written: Array.from(StageController.pack.languages)

    Choice {
        objectName: "language"
        //: A setting: the language of the buttons and of the host's words
        title: qsTr("Interface")
        columns: 5
        languages: page.shipped
        names: page.shipped.map(tag => Language.nameOf(tag))
        chosen: page.shipped.indexOf(Language.tag)
        onPicked: index => Settings.language = page.shipped[index]
    }

    Choice {
        objectName: "questionLanguage"
        //: A setting: the language in which the questions are asked
        title: qsTr("Questions")
        columns: 5
        languages: ["", ...page.written]
        //: The questions are in the same language as the interface. On a small button
        names: [qsTr("The same"), ...page.written.map(tag => Language.nameOf(tag))]
        chosen: Settings.questionLanguage === "" ? 0 : 1 + page.written.indexOf(StageController.questionLanguage)
        onPicked: index => Settings.questionLanguage = languages[index]
    }
}
