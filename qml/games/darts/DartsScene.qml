pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// Darts. Every message has a place of its own beside the board, and none lies over it.
GameScene {
    id: scene

    // The dart that was thrown last, which may still be in the air.
    readonly property var dart: ahead.dart ?? null
    readonly property bool landed: dart !== null && flight.time >= Theme.dartFlight
    readonly property bool hit: landed && dart.ring > 0

    function throwDart(): void {
        if (shown.over)
            return;
        flight.start();
        play.act("throw");
        Sounds.play("whoosh");
    }

    objectName: "dartsScene"
    backdrop: "wall"
    begun: dart !== null
    entry: scoreboard.firstButton
    narration: {
        const last = shown.dart;
        if (last === undefined)
            return Say.lines([play.title].concat(sign.rules));
        const call = last.ring > 0 ? qsTr("Good shot! You score %Ln point(s).", "", last.points) : /*: The dart has missed the board */ qsTr("Missed!");
        return Say.lines([call, scoreboard.spoken]);
    }

    onTyped: character => {
        if (character === " ")
            throwDart();
    }

    Timeline {
        id: flight

        duration: Theme.dartFlight + Theme.pointsRise
        onFinished: scene.play.reveal()
    }

    SoundCue {
        sound: "thud"
        when: scene.landed
    }

    SoundCue {
        sound: scene.shown.over ? "fanfare" : scene.hit ? "right" : "miss"
        when: scene.landed && !flight.running && scene.shown.darts.length === scene.ahead.darts.length
    }

    MouseArea {
        anchors.fill: parent
        onClicked: scene.throwDart()
    }

    Awning {
        width: parent.width
        height: Theme.px(96) + scene.middle.y / 2
    }

    Panel {
        objectName: "title"
        anchors.horizontalCenter: parent.horizontalCenter
        y: scene.middle.y / 2 + Theme.px(12)
        width: Theme.px(440)
        height: Theme.px(90)

        GoldText {
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.margin
            size: Theme.titleText
            text: scene.play.title
        }

        Bulbs {}
    }

    Board {
        id: board

        anchors.horizontalCenter: parent.horizontalCenter
        y: scene.middle.y + Theme.px(114)
        width: Theme.px(520)
        height: width
        rings: scene.scenery.rings
        darts: scene.ahead.darts
        lastHasLanded: scene.landed
        flashing: scene.hit ? scene.dart.ring : 0
        flash: Math.sin(Math.PI * flight.span(Theme.dartFlight, Theme.dartQuiver))
    }

    DartsRules {
        id: sign

        anchors.left: scene.middle.left
        anchors.leftMargin: Theme.px(28)
        anchors.verticalCenter: board.verticalCenter
        width: Theme.px(310)
        rings: scene.scenery.rings
        throwCount: scene.scenery.throws
    }

    DartsScore {
        id: scoreboard

        anchors.right: scene.middle.right
        anchors.rightMargin: Theme.px(28)
        y: scene.middle.y / 2 + Theme.px(12)
        width: Theme.px(310)
        play: scene.play
        throwCount: scene.scenery.throws
        throwsLeft: scene.ahead.throwsLeft
        //: The dart has hit the board
        message: !scene.landed ? "" : scene.hit ? qsTr("Good shot!") : qsTr("Missed!")
        cheerful: scene.hit
    }

    Button {
        objectName: "throw"
        anchors.horizontalCenter: parent.horizontalCenter
        y: scene.middle.y + Theme.px(646)
        visible: !scene.shown.over
        text: qsTr("Click to throw!")
        key: KeyNames.space
        textSize: Theme.largeText
        widest: Theme.px(380)
        primary: true
        preferred: true
        onClicked: scene.throwDart()
    }

    Optional {
        active: scene.dart !== null

        Dart {
            anchors.fill: scene
            spot: Qt.point(scene.dart.x, scene.dart.y)
            target: Qt.point(board.x + board.width / 2 + scene.dart.x * board.boardUnit, board.y + board.height / 2 - scene.dart.y * board.boardUnit)
            total: Qt.point(scoreboard.x + scoreboard.width / 2, scoreboard.y + Theme.px(90))
            points: scene.dart.points
            flown: flight.span(0, Theme.dartFlight)
            quivered: flight.span(Theme.dartFlight, Theme.dartQuiver)
            risen: flight.span(Theme.dartFlight, Theme.pointsRise)
        }
    }
}
