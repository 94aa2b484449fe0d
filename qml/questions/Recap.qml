import QtQuick
import Fairground

// The question, its right answer and the explanation, for those who are still reading when a dart is thrown.
Panel {
    id: recap

    required property questionView question
    readonly property string family: Language.family(question.language)
    readonly property bool explained: question.explanation.trim() !== ""

    objectName: "recap"

    Item {
        id: body

        anchors.fill: parent
        anchors.margins: Theme.margin

        PackPicture {
            id: picture

            anchors.left: parent.left
            width: !visible ? 0 : recap.question.text.trim() === "" ? body.width : Math.round(body.width * 0.4)
            height: asked.height
            picture: recap.question.picture
        }

        FitText {
            id: asked

            objectName: "recapQuestion"
            anchors.left: picture.right
            anchors.right: parent.right
            anchors.leftMargin: picture.visible ? Theme.gap : 0
            height: Math.round(body.height * (recap.explained ? 0.32 : 0.6))
            text: recap.question.text
            withFormulas: true
            family: recap.family
            size: Theme.largeText
            bold: true
            color: Theme.white
        }

        Rectangle {
            id: answer

            y: asked.height + Theme.gap
            width: body.width
            height: recap.explained ? Math.round(body.height * 0.22) : body.height - y
            radius: Theme.gap
            color: Theme.green
            border.width: Theme.px(3)
            border.color: Theme.white

            PackPicture {
                id: thumbnail

                anchors.left: parent.left
                anchors.top: parent.top
                anchors.bottom: parent.bottom
                anchors.margins: Theme.px(8)
                width: visible ? Math.round(answer.width * 0.35) : 0
                picture: recap.question.answerPicture
            }

            FitText {
                objectName: "recapAnswer"
                anchors.left: thumbnail.right
                anchors.right: parent.right
                anchors.top: parent.top
                anchors.bottom: parent.bottom
                anchors.margins: Theme.px(8)
                text: recap.question.answerText
                withFormulas: true
                family: recap.family
                size: Theme.optionText
                bold: true
                color: Theme.white
            }
        }

        FitText {
            objectName: "recapExplanation"
            anchors.top: answer.bottom
            anchors.bottom: parent.bottom
            anchors.topMargin: Theme.gap
            width: body.width
            visible: recap.explained
            text: recap.question.explanation
            withFormulas: true
            family: recap.family
        }
    }
}
