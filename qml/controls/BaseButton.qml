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
    readonly property bool showsFocus: activeFocus && InputFilter.keyboardInUse
    readonly property bool lit: enabled && (showsFocus || hovered && !InputFilter.keyboardInUse)

    function isPressKey(key: int): bool {
        return key === Qt.Key_Return || key === Qt.Key_Enter || key === Qt.Key_Space;
    }

    // A screen reader can press a hidden or disabled button, so that is checked here.
    function pressByScreenReader(): void {
        if (!InputFilter.finishAnimation() && enabled && visible)
            clicked();
    }

    focusPolicy: Qt.TabFocus
    // Otherwise it tests for hover before a row has placed it, and may stay lit.
    hoverEnabled: enabled && visible
    Accessible.role: Accessible.Button
    Accessible.name: Language.unmarked(text)
    Accessible.focusable: enabled
    Accessible.onPressAction: pressByScreenReader()
    Accessible.onToggleAction: pressByScreenReader()

    Component.onCompleted: if (wantsFocus)
        focus = true
    onWantsFocusChanged: if (wantsFocus)
        focus = true
    // A hidden item would keep receiving keys.
    onVisibleChanged: if (!visible)
        focus = false

    // InputFilter already drops double taps.
    onDoubleClicked: clicked()
    // A click must not toggle `checked`, which is bound to the value that the click changes.
    onToggled: toggle()
    // A key acts on press, since its release may go to the next screen.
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
        visible: button.showsFocus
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
