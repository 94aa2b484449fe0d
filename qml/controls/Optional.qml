import QtQuick

// Creates its child, as a sibling, only while it is active. On Qt 6.4 a Loader cannot create a bound component.
Repeater {
    required property bool active
    property Item item: null

    model: active ? 1 : 0
    onItemAdded: (index, made) => item = made
    onItemRemoved: item = null
}
