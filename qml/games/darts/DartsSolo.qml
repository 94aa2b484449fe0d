import QtQuick
import Fairground

// What a lone player has around the board: the rules, the score and the button. A click anywhere throws.
Item {
    id: solo

    required property GameSession session
    required property dartsView darts
    required property Item middle
    required property bool landed
    readonly property bool hit: landed && darts.last.ring > 0
    readonly property point scorePoint: Qt.point(scoreboard.x + scoreboard.width / 2, scoreboard.y + Theme.px(90))
    readonly property Item firstButton: scoreboard.firstButton
    readonly property string spokenScore: scoreboard.spoken
    readonly property string spokenRules: Say.lines(sign.rules)

    signal thrown

    MouseArea {
        anchors.fill: parent
        onClicked: solo.thrown()
    }

    Awning {
        width: parent.width
        height: Theme.px(96) + solo.middle.y / 2
    }

    Panel {
        objectName: "title"
        anchors.horizontalCenter: parent.horizontalCenter
        y: solo.middle.y / 2 + Theme.px(12)
        width: Theme.px(440)
        height: Theme.px(90)

        GoldText {
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.margin
            size: Theme.titleText
            text: solo.session.title
        }

        Bulbs {}
    }

    DartsSign {
        id: sign

        anchors.left: parent.left
        anchors.leftMargin: solo.middle.x + Theme.px(28)
        y: solo.middle.y + Theme.px(374) - Math.round(height / 2)
        width: Theme.px(310)
        rings: solo.darts.rings
        throwCount: solo.darts.throwCount
    }

    DartsScore {
        id: scoreboard

        anchors.right: parent.right
        anchors.rightMargin: solo.middle.x + Theme.px(28)
        y: solo.middle.y / 2 + Theme.px(12)
        width: Theme.px(310)
        session: solo.session
        throwsLeft: solo.darts.throwsLeft
        //: The dart has hit the board
        message: !solo.landed ? "" : solo.hit ? qsTr("Good shot!") : /*: The dart has missed the board */ qsTr("Missed!")
        cheerful: solo.hit
    }

    Button {
        objectName: "throw"
        anchors.horizontalCenter: parent.horizontalCenter
        y: solo.middle.y + Theme.px(646)
        visible: solo.session.shown.onward.legal
        text: qsTr("Click to throw!")
        key: KeyNames.space
        textSize: Theme.largeText
        widest: Theme.px(380)
        primary: true
        preferred: true
        onClicked: solo.thrown()
    }
}
