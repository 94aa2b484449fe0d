import QtQuick
import Fairground

// The button that closes a sheet, which Enter presses.
Button {
    //: A button that closes a sheet
    text: qsTr("Done")
    primary: true
    preferred: true
}
