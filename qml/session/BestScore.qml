import QtQuick
import Fairground

// After a game: the best score of this pack, and whether it has just been set.
Label {
    required property GameSession session
    required property string best

    objectName: "bestScore"
    width: parent.width
    visible: session.best > 0
    text: session.newBest ? qsTr("A new best score!") : Say.fill(/*: The best score so far. %1 is an amount or a number */ qsTr("Best: %1"), [best])
    color: session.newBest ? Theme.mint : Theme.quiet
    font.bold: session.newBest
    fontSizeMode: Text.HorizontalFit
}
