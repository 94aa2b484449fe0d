import QtQuick
import Fairground

SettingsPage {
    id: page

    readonly property list<string> engines: [...Settings.searchEngineIds, "hint"]

    Choice {
        objectName: "sound"
        //: A setting
        title: qsTr("Sound")
        names: [qsTr("On", "sound"), qsTr("Off", "sound")]
        chosen: Settings.muted ? 1 : 0
        onPicked: index => Settings.muted = index === 1
    }

    Choice {
        objectName: "screen"
        //: A setting
        title: qsTr("Screen")
        names: [qsTr("Window", "a choice of screen"), qsTr("Full screen", "a choice of screen")]
        chosen: Settings.fullScreen ? 1 : 0
        onPicked: index => Settings.fullScreen = index === 1
    }

    Choice {
        objectName: "engine"
        //: Which search engine the Millionaire lifeline asks
        title: qsTr("Search lifeline")
        names: [...Settings.searchEngineNames, qsTr("Hint (no internet)")]
        chosen: Array.from(page.engines).indexOf(Settings.searchEngine)
        onPicked: index => Settings.searchEngine = page.engines[index]
    }

    Choice {
        objectName: "graphics"
        //: A setting: how the stage is drawn
        title: qsTr("Graphics")
        names: [qsTr("Automatic", "a choice of graphics"), qsTr("Without the graphics card")]
        chosen: Settings.softwareGraphics ? 1 : 0
        onPicked: index => Settings.softwareGraphics = index === 1
    }

    SettingsNote {
        text: qsTr("A change of graphics takes effect the next time Fairground starts.")
    }
}
