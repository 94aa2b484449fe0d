import QtQuick
import Fairground

// Has a screen reader say the narration of what is in front whenever it changes, and again on F2.
Item {
    id: announcer

    required property KeyScope front
    readonly property string words: Language.unmarked(front?.narration ?? "")
    property KeyScope lastFront: null
    // From Qt 6.8 on. Before that, readers speak a notification as it appears.
    readonly property bool canAnnounce: reader.announce !== undefined
    // Untyped, since qmllint 6.4 does not know `announce`.
    readonly property var reader: notice.Accessible

    function announce(): void {
        if (words === "")
            return;
        notice.spoken = words;
        notice.visible = false;
        notice.visible = true;
        if (canAnnounce)
            reader.announce(words);
    }

    onWordsChanged: {
        notice.visible = false;
        pause.restart();
    }

    Item {
        id: notice

        property string spoken

        objectName: "announcement"
        width: 1
        height: 1
        visible: false
        // Use either `announce` or the notification. With both, the words would be said twice.
        Accessible.role: announcer.canAnnounce ? Accessible.StaticText : Accessible.Notification
        Accessible.name: spoken
    }

    // A screen reader stops when the focus moves, so wait until the focus has settled.
    Timer {
        id: pause

        interval: Theme.beforeSpeaking
        onTriggered: {
            // A reader reads most sheets by itself, from their descriptions, as the focus enters them.
            if (announcer.front === announcer.lastFront || ((announcer.front as Sheet)?.readOutOnOpening ?? true))
                announcer.announce();
            announcer.lastFront = announcer.front;
        }
    }

    Connections {
        function onRepeatKeyPressed(): void {
            announcer.lastFront = announcer.front;
            pause.restart();
        }

        target: InputFilter
    }
}
