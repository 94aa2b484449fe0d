import QtQuick
import Fairground

TeamWords {
    required property dartsView darts

    stake: qsTr("A right answer earns a throw.")
    rules: [qsTr("A right answer earns a throw.", "a rule"), qsTr("The dart lands at random, and the ring that it hits gives the points.")]
    //: A button that throws a dart
    toPlay: qsTr("Throw!")
    won: darts.last.ring > 0
    result: won ? qsTr("Good shot! You score %Ln point(s).", "", darts.last.points) : /*: The dart has missed the board */ qsTr("Missed!")
}
