pragma Singleton

import QtQuick

// The keys that stand for words. The English ones work in every language.
QtObject {
    //: One letter: the key for "yes". It must not be M, N or Q
    readonly property string yes: qsTr("Y")
    //: One letter: the key for "no". It must not be M, Q or Y
    readonly property string no: qsTr("N")
    //: One letter: the key for "quit". It must not be M, N, Y, or the key for yes or no
    readonly property string quit: qsTr("Q")
    //: The space bar
    readonly property string space: qsTr("Space")

    function isYes(character: string): bool {
        return character === "y" || character === yes.toLowerCase();
    }

    function isNo(character: string): bool {
        return character === "n" || character === no.toLowerCase();
    }

    function isQuit(character: string): bool {
        return character === "q" || character === quit.toLowerCase();
    }
}
