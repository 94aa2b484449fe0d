pragma Singleton

import QtQuick

// The shortcut letters, such as Y for yes. The English ones work in every language.
QtObject {
    //: One letter: the key for "yes". It must not be A to H, M, N, Q or W. In another script, keep Y and N if your letters would lie on each other's keys
    readonly property string yes: qsTr("Y")
    //: One letter: the key for "no". It must not be A to H, M, Q, W or Y
    readonly property string no: qsTr("N")
    //: One letter: the key for "quit". It must not be M, N, Y, or the key for yes or no
    readonly property string quit: qsTr("Q")
    //: One letter: the key for the search lifeline. It must not be M, W, X, an option's letter or the key for yes
    readonly property string search: qsTr("S")
    //: The letters of up to eight options, with a space between them. None may be a key for yes or no
    readonly property list<string> options: qsTr("A B C D E F G H").split(" ")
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

    function isSearch(character: string): bool {
        return character === "s" || character === search.toLowerCase();
    }

    // The option that a key stands for, from 1, or 0. A letter works without its accent too.
    function option(character: string): int {
        return 1 + Array.from(options).findIndex((letter, index) => {
            const own = letter.toLowerCase();
            return character === own || character === own.normalize("NFD")[0] || character === "abcdefgh"[index] || character === String(index + 1);
        });
    }

    function isTranslated(character: string): bool {
        return isYes(character) || isNo(character) || isQuit(character) || isSearch(character) || option(character) > 0;
    }
}
