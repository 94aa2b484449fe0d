import QtQuick
import Fairground

Button {
    // `fifty`, `search` or `audience`.
    required property string name
    required property lifelineView lifeline
    // Lifelines are visible in this phase.
    required property bool open
    readonly property bool hints: name === "search" && Settings.searchEngine === "hint"

    objectName: name
    visible: open && lifeline.offered && (spent || lifeline.use.legal)
    spent: lifeline.spent
    iconName: spent ? "wrong" : hints ? "hint" : name
    key: name === "search" ? KeyNames.search : name === "fifty" ? "X" : "W"
    widest: Theme.px(230)
    text: {
        if (name === "fifty")
            //: The lifeline that leaves two options
            return qsTr("50-50");
        if (name === "audience")
            //: The lifeline in which the class votes
            return qsTr("Ask the audience");
        //: %1 is a search engine, such as Google
        return !hints ? Say.fill(qsTr("Ask %1"), [Settings.searchEngineName]) : /*: The lifeline that gives a clue */ qsTr("Hint");
    }
}
