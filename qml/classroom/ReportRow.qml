pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// A question, topic, team or pupil of the report, with a bar for its share of right answers.
Rectangle {
    id: row

    required property reportLine entry
    readonly property string heading: entry.score !== "" ? Say.joinWithDots([entry.text, entry.score]) : entry.text
    readonly property bool asked: entry.isQuestion
    readonly property bool ofTeam: entry.team.colour !== ""

    height: Math.max(Theme.px(56), words.height + Theme.margin)
    radius: Theme.gap
    color: Theme.night
    Accessible.role: Accessible.ListItem
    Accessible.name: Language.unmarked(Say.lines([asked ? Say.plainly(heading) : heading, entry.tally]))

    Optional {
        active: row.ofTeam

        Badge {
            anchors.left: row.left
            anchors.leftMargin: Theme.gap
            anchors.verticalCenter: row.verticalCenter
            height: Theme.px(44)
            team: row.ofTeam ? row.entry.team : MatchController.setup.badges()[0]
        }
    }

    Column {
        id: words

        anchors.left: parent.left
        anchors.right: track.left
        anchors.margins: Theme.margin
        anchors.leftMargin: row.ofTeam ? Theme.px(68) : Theme.margin
        anchors.verticalCenter: parent.verticalCenter

        Prose {
            objectName: row.objectName + "Text"
            width: parent.width
            text: row.heading
            withFormulas: row.asked
            size: Theme.buttonText
            bold: true
        }

        Flow {
            width: parent.width

            // The right answer, and then each wrong one that was chosen.
            Repeater {
                model: row.asked ? 1 + row.entry.mistakes.length : 0

                Row {
                    id: line

                    required property int index

                    spacing: Theme.px(8)
                    rightPadding: Language.rightToLeft ? 0 : Theme.px(28)
                    leftPadding: Language.rightToLeft ? Theme.px(28) : 0

                    Art {
                        id: mark

                        y: Theme.px(choice.typeset ? 6 : 4)
                        width: Theme.smallText
                        height: width
                        name: line.index === 0 ? "icons/right" : "icons/wrong"
                    }

                    Prose {
                        id: choice

                        objectName: row.objectName + "Line" + (line.index + 1)
                        width: Math.min(implicitWidth, words.width - mark.width - Theme.px(36))
                        // With a space, a formula that is all of the answer is set as small as in the other lines.
                        text: (line.index === 0 ? row.entry.answer : row.entry.mistakes[line.index - 1])?.replace(/\\\)$/, "$& ") ?? ""
                        withFormulas: true
                        color: line.index === 0 ? Theme.mint : Theme.rose
                        size: Theme.smallText
                        Accessible.description: line.index === 0 ? qsTr("The right answer") : qsTr("A wrong answer")
                    }
                }
            }
        }
    }

    Rectangle {
        id: track

        anchors.right: figure.left
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(row.asked ? 150 : 440)
        height: Theme.px(24)
        radius: Theme.px(6)
        color: row.entry.answers > 0 ? Theme.red : Theme.raised

        Rectangle {
            anchors.left: parent.left
            width: Math.round(track.width * row.entry.share)
            height: track.height
            radius: track.radius
            color: Theme.mint
        }
    }

    Label {
        id: figure

        objectName: row.objectName + "Tally"
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(160)
        height: Theme.px(52)
        text: row.entry.tally
        font.pixelSize: Theme.buttonText
        fontSizeMode: Text.Fit
        wrapMode: Text.WordWrap
    }
}
