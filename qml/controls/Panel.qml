import QtQuick
import Fairground

// A dark board with a gold edge, on which any text reads.
Rectangle {
    radius: Theme.corner
    color: Theme.panel
    border.width: Theme.edge
    border.color: Theme.gold
}
