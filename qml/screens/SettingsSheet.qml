import QtQuick
import Fairground

// Every choice takes effect, and is saved, as it is made.
Sheet {
    id: sheet

    readonly property var languages: Language.choices
    readonly property var engines: Settings.searchEngines

    objectName: "settingsSheet"
    title: qsTr("Settings")
    bodyWidth: Theme.px(900)

    buttons: Button {
        objectName: "closeSettings"
        text: qsTr("Done")
        primary: true
        preferred: true
        onClicked: sheet.closed()
    }

    Choice {
        objectName: "language"
        width: parent.width
        title: qsTr("Language")
        names: sheet.languages.map(language => language.name)
        chosen: sheet.languages.findIndex(language => language.tag === Language.tag)
        onPicked: index => Settings.language = sheet.languages[index].tag
    }

    Choice {
        objectName: "sound"
        width: parent.width
        title: qsTr("Sound")
        names: [qsTr("On", "sound"), qsTr("Off", "sound")]
        chosen: Settings.muted ? 1 : 0
        onPicked: index => Settings.muted = index === 1
    }

    Choice {
        objectName: "screen"
        width: parent.width
        title: qsTr("Screen")
        names: [qsTr("Window"), qsTr("Full screen")]
        chosen: Settings.fullScreen ? 1 : 0
        onPicked: index => Settings.fullScreen = index === 1
    }

    Choice {
        objectName: "engine"
        width: parent.width
        //: Which search engine the Millionaire lifeline asks
        title: qsTr("Search lifeline")
        names: sheet.engines.map(engine => engine.name).concat([qsTr("Hint (no internet)")])
        chosen: sheet.engines.map(engine => engine.id).concat(["hint"]).indexOf(Settings.searchEngine)
        onPicked: index => Settings.searchEngine = index < sheet.engines.length ? sheet.engines[index].id : "hint"
    }

    Choice {
        objectName: "graphics"
        width: parent.width
        title: qsTr("Graphics")
        names: [qsTr("Automatic"), qsTr("Without the graphics card")]
        chosen: Settings.softwareGraphics ? 1 : 0
        onPicked: index => Settings.softwareGraphics = index === 1
    }

    Paragraph {
        text: qsTr("A change of graphics takes effect the next time Fairground starts.")
        color: Theme.quiet
        size: Theme.smallText
    }
}
