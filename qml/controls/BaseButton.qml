import QtQuick
import Fairground

// What every button has: mouse, touch and keys, a focus ring, and a role and name for screen readers.
Item {
    id: button

    property string text
    property real radius: Theme.corner
    // Takes the focus whenever it appears, so that Enter presses it.
    property bool preferred: false
    readonly property bool wantsFocus: preferred && visible
    readonly property bool ringed: activeFocus && InputFilter.keyboardInUse
    readonly property bool lit: enabled && (ringed || pointer.containsMouse && !InputFilter.keyboardInUse)
    readonly property bool pressed: pointer.pressed

    signal clicked

    // A screen reader can press what a pointer could not reach, so it is held to the same rules here.
    function pressUnseen(): void {
        if (!InputFilter.finishAnimation() && enabled && visible)
            clicked();
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: Language.unmarked(text)
    Accessible.focusable: enabled
    Accessible.onPressAction: pressUnseen()
    Accessible.onToggleAction: pressUnseen()

    Component.onCompleted: if (wantsFocus)
        focus = true
    onWantsFocusChanged: if (wantsFocus)
        focus = true
    // A hidden item would go on taking keys.
    onVisibleChanged: if (!visible)
        focus = false

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter || event.key === Qt.Key_Space;
        if (event.accepted)
            clicked();
    }

    MouseArea {
        id: pointer

        anchors.fill: parent
        // Else it looks for the pointer as it appears, before a row has placed it, and may stay lit.
        hoverEnabled: enabled && visible
        cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: button.clicked()
        // InputFilter decides what counts twice. Without this, Qt 6.4 drops a quick second touch and the next one.
        onDoubleClicked: button.clicked()
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.px(8)
        z: 1
        visible: button.ringed
        radius: button.radius + Theme.px(8)
        color: Theme.clear
        border.width: Theme.px(8)
        border.color: Theme.night

        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.px(2)
            radius: parent.radius - anchors.margins
            color: Theme.clear
            border.width: Theme.px(4)
            border.color: Theme.focus
        }
    }
}
