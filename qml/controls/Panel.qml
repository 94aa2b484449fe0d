import QtQuick
import Fairground

// A dark background for text, with a gold edge.
Rectangle {
    radius: Theme.corner
    color: Theme.panel
    border.width: Theme.edge
    border.color: Theme.gold
}
