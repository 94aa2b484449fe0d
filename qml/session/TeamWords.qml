import QtQuick
import Fairground

// What the host of a match says about a game.
QtObject {
    // What a team stands to win or lose, while its question is open.
    required property string stake
    // For the pause menu.
    required property list<string> rules
    //: Said of an answer
    property string right: qsTr("Right!")
    // The button that goes on to the play that was earned.
    property string toPlay
    // While the play has choices.
    property string invitation
    property string advice
    // After the play.
    property string result
    property bool won: false
}
