import QtQuick
import QtQuick.Templates as T
import Fairground

// What every button has: mouse, touch and keys, a focus ring, and a role and name for screen readers.
T.AbstractButton {
    id: button

    property real radius: Theme.corner
    // Takes the focus whenever it appears, so that Enter presses it.
    property bool preferred: false
    readonly property bool wantsFocus: preferred && visible
    readonly property bool ringed: activeFocus && InputFilter.keyboardInUse
    readonly property bool lit: enabled && (ringed || hovered && !InputFilter.keyboardInUse)

    function isPressKey(key: int): bool {
        return key === Qt.Key_Return || key === Qt.Key_Enter || key === Qt.Key_Space;
    }

    // A screen reader can press what a pointer could not reach, so it is held to the same rules here.
    function pressUnseen(): void {
        if (!InputFilter.finishAnimation() && enabled && visible)
            clicked();
    }

    focusPolicy: Qt.TabFocus
    // Else it looks for the pointer as it appears, before a row has placed it, and may stay lit.
    hoverEnabled: enabled && visible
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

    // InputFilter decides what counts twice.
    onDoubleClicked: clicked()
    // `checked` follows what the click changes, and not the click.
    onToggled: toggle()
    // A key acts as it goes down, since its release may come to another screen.
    Keys.onPressed: event => {
        event.accepted = isPressKey(event.key);
        if (event.accepted)
            clicked();
    }
    Keys.onReleased: event => event.accepted = isPressKey(event.key)

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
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
