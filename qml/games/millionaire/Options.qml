pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A question's options, two to a row, in as much of the room as their texts and pictures need.
Item {
    id: options

    required property var question
    // The height that they share with the question.
    required property real room
    // How many have come in so far, with a fraction for the one that is on its way.
    required property real arrived
    required property var removed
    required property real dimmed
    required property int chosen
    required property bool showsRight
    required property real breath
    required property bool open
    // An option that is known to be wrong while the question is still open.
    property int missed: 0

    readonly property int count: question.options.length
    readonly property int rows: Math.ceil(count / 2)
    readonly property int longest: Math.max(...question.options.map(text => Language.breadth(text)))
    readonly property bool pictured: question.optionPictures.some(picture => picture !== "")
    readonly property bool typeset: question.options.some(text => FormulaWords.areIn(text))
    // A matrix, or another formula of several lines.
    readonly property bool stacked: typeset && question.options.some(text => text.includes("\\begin"))
    readonly property real rowHeight: {
        const wanted = pictured ? room : Theme.px((longest > 90 || stacked ? 150 : longest > 60 || typeset ? 110 : question.picture !== "" ? 76 : 86) * (Theme.large ? 1.3 : 1)) * room / Theme.px(484);
        return Math.floor(Math.min(wanted, (room * (question.picture !== "" ? 0.55 : 0.66) + Theme.gap) / rows - Theme.gap));
    }
    readonly property Item first: buttons.count > 0 ? buttons.itemAt(question.options.findIndex((text, index) => !removed.includes(index + 1) && missed !== index + 1)) : null

    signal picked(int option)

    // As a screen reader says it. Options count from 1.
    function spoken(option: int): string {
        return buttons.count >= option ? (buttons.itemAt(option - 1) as OptionButton)?.text ?? "" : "";
    }

    height: rows * (rowHeight + Theme.gap) - Theme.gap

    Repeater {
        id: buttons

        model: options.count

        OptionButton {
            required property int index
            readonly property bool alone: index === options.count - 1 && index % 2 === 0
            readonly property bool isRight: options.showsRight && options.question.right === index + 1

            objectName: "option" + (index + 1)
            anchors.left: options.left
            anchors.leftMargin: Math.round((alone ? 0.5 : index % 2) * (options.width - width))
            y: Math.floor(index / 2) * (options.rowHeight + Theme.gap)
            width: Math.floor((options.width - Theme.gap) / 2)
            height: options.rowHeight
            letter: KeyNames.options[index] ?? ""
            wording: options.question.options[index] ?? ""
            picture: options.question.optionPictures[index] ?? ""
            family: Language.family(options.question.language)
            size: options.longest > 60 ? Theme.bodyText : options.longest > 20 ? Theme.largeText : Theme.optionText
            colour: Theme.optionColours[index]
            arrived: Math.max(0, Math.min(1, options.arrived - index))
            out: options.removed.includes(index + 1) ? options.dimmed : 0
            verdict: isRight ? "right" : options.missed === index + 1 ? "wrong" : options.chosen !== index + 1 ? (options.showsRight || options.chosen > 0 ? "other" : "") : options.showsRight ? "wrong" : "chosen"
            breath: options.breath
            // Text that scrolls can still be read after the verdict.
            enabled: out === 0 && (options.open && options.missed !== index + 1 || scrolls)
            onClicked: options.picked(index + 1)
        }
    }
}
