import QtQuick
import Fairground

// Plays a sound at the moment when a condition becomes true.
QtObject {
    required property string sound
    required property bool when

    onWhenChanged: if (when)
        Sounds.play(sound)
}
