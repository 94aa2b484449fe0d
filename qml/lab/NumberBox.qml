import QtQuick
import Fairground

// A number to step or to type.
Stepper {
    id: box

    required property string number

    signal typed(string text)

    Field {
        id: field

        objectName: box.objectName + "Field"
        anchors.fill: parent
        text: Language.unmarked(box.number)
        name: box.name
        longest: 20
        inputMethodHints: Qt.ImhFormattedNumbersOnly
        onFinished: text => {
            if (text !== field.text)
                box.typed(text);
            field.restore();
        }
    }
}
