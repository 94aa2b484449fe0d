import QtQuick

// Makes its child, as a sibling, only while it is active. On Qt 6.4 a Loader cannot make a bound component.
Repeater {
    required property bool active

    model: active ? 1 : 0
}
