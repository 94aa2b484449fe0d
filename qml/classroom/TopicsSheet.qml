pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Picks the topics of a match.
Sheet {
    id: sheet

    readonly property list<topicView> topics: MatchController.setup.topics

    objectName: "topicsSheet"
    //: The title of a sheet that chooses them
    title: qsTr("Topics")
    bodyWidth: Theme.px(1080)

    buttons: [
        Button {
            objectName: "allTopics"
            //: A button that chooses them all
            text: qsTr("All topics")
            onClicked: MatchController.setup.chooseAllTopics()
        },
        DoneButton {
            objectName: "topicsDone"
            onClicked: sheet.closed()
        }
    ]

    GrowingList {
        id: list

        width: parent.width
        height: Math.min(contentHeight, Theme.px(430))
        count: sheet.topics.length
        columns: 3

        Toggle {
            id: toggle

            required property int index
            readonly property topicView topic: sheet.topics[index]

            objectName: "topic" + (index + 1)
            width: list.cellWidth
            height: Theme.buttonHeight
            text: Say.fill(qsTr("%1 (%2)", "a topic and how many questions it has"), [topic.name !== "" ? topic.name.slice(0, 80) : /*: For the questions that have none */ qsTr("No topic"), Say.number(topic.questions)])
            checked: topic.chosen
            onActiveFocusChanged: if (activeFocus)
                list.bringIntoView(toggle)
            onClicked: MatchController.setup.toggleTopic(index)
        }
    }
}
