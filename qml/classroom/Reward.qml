pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// What a right answer earns: the doors and the wheel, or the dartboard.
Item {
    id: reward

    required property var scenery
    required property var shown
    required property var ahead
    // Where the winnings fly to.
    required property point purse

    readonly property bool running: spin.running || flight.running
    readonly property DoorsHall hall: halls.count > 0 ? halls.itemAt(0) as DoorsHall : null
    readonly property Item firstChoice: hall?.firstDoor ?? null
    readonly property string spoken: shown.phase === "pick" && hall !== null ? hall.spoken : ""
    readonly property var darts: ahead.darts ?? []
    readonly property var dart: ahead.phase === "result" ? darts[darts.length - 1] ?? null : null
    readonly property bool landed: dart !== null && flight.time >= Theme.dartFlight
    readonly property real boardSize: Math.min(Theme.px(520), height + Theme.gap, width * 0.52)

    signal picked(int door)
    signal finished

    // Starts what a move shows, just before `ahead` changes.
    function anticipate(verb: string): void {
        if (verb === "door") {
            spin.start();
            Sounds.play("ticks");
        } else if (verb === "throw") {
            flight.start();
            Sounds.play("whoosh");
        }
    }

    SpinTimeline {
        id: spin

        onFinished: reward.finished()
    }

    Timeline {
        id: flight

        duration: Theme.dartFlight + Theme.pointsRise
        onFinished: reward.finished()
    }

    SoundCue {
        sound: "thud"
        when: flight.running && reward.landed
    }

    Optional {
        id: halls

        active: reward.scenery.game === "doors"

        DoorsHall {
            anchors.horizontalCenter: reward.horizontalCenter
            anchors.verticalCenter: reward.verticalCenter
            width: Math.min(reward.width, Theme.px(1232))
            show: spin
            cents: false
            scenery: reward.scenery
            shown: reward.shown.doors
            ahead: reward.ahead.doors
            picking: reward.shown.phase === "pick" && !spin.running
            purse: Qt.point(reward.purse.x - x, reward.purse.y - y)
            onPicked: door => reward.picked(door)
        }
    }

    Optional {
        active: reward.scenery.game === "darts" && reward.visible

        Recap {
            anchors.left: reward.left
            anchors.verticalCenter: reward.verticalCenter
            width: reward.width - reward.boardSize - Theme.margin
            height: Math.min(reward.height, Theme.px(520))
            question: reward.shown.question
        }
    }

    Optional {
        active: reward.scenery.game === "darts"

        Board {
            id: board

            anchors.right: reward.right
            anchors.verticalCenter: reward.verticalCenter
            width: reward.boardSize
            height: width
            rings: reward.scenery.rings
            darts: reward.darts
            lastHasLanded: reward.dart === null || reward.landed
            flashing: reward.landed ? reward.dart?.ring ?? 0 : 0
            flash: Math.sin(Math.PI * flight.span(Theme.dartFlight, Theme.dartQuiver))

            Dart {
                anchors.fill: parent
                z: 1
                visible: reward.dart !== null
                spot: Qt.point(reward.dart?.x ?? 0, reward.dart?.y ?? 0)
                target: Qt.point(width / 2 + spot.x * board.boardUnit, height / 2 - spot.y * board.boardUnit)
                total: Qt.point(reward.purse.x - board.x, reward.purse.y - board.y)
                points: reward.dart?.points ?? 0
                flown: flight.span(0, Theme.dartFlight)
                quivered: flight.span(Theme.dartFlight, Theme.dartQuiver)
                risen: flight.span(Theme.dartFlight, Theme.pointsRise)
            }
        }
    }
}
