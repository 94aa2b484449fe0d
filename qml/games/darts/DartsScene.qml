pragma ComponentBehavior: Bound
import QtQuick
import Fairground

// Darts. Messages are beside the board, never over it.
SessionScene {
    id: scene

    // Its last dart may still be in the air.
    readonly property dartsView darts: ahead.game
    readonly property dartsView shownDarts: shown.game
    readonly property bool landed: darts.thrown && flight.time >= Theme.dartFlight
    readonly property bool hit: landed && darts.last.ring > 0
    readonly property DartsSolo player: soloPlace.item as DartsSolo

    function throwDart(): void {
        if (solo && shown.onward.legal)
            session.take(shown.onward);
    }

    backdrop: "wall"
    animating: flight.running
    begun: !solo || darts.thrown
    soloEntry: player?.firstButton ?? null
    soloNarration: {
        if (!shownDarts.thrown)
            return Say.lines([session.title, player?.spokenRules ?? ""]);
        const call = shownDarts.last.ring > 0 ? qsTr("Good shot! You score %Ln point(s).", "", shownDarts.last.points) : /*: The dart has missed the board */ qsTr("Missed!");
        return Say.lines([call, player?.spokenScore ?? ""]);
    }
    teamWords: DartsTeamWords {
        darts: scene.shownDarts
    }

    onPlayMade: {
        flight.start();
        Sounds.play("whoosh");
    }
    onTyped: character => {
        if (character === " ")
            throwDart();
    }

    Timeline {
        id: flight

        duration: Theme.dartFlight + Theme.pointsRise
        onFinished: scene.session.reveal()
    }

    // An undo in a match shows an earlier dart again, which must not play its sound.
    SoundCue {
        sound: "thud"
        when: scene.landed && (scene.solo || flight.running)
    }

    SoundCue {
        sound: scene.shown.over ? "fanfare" : scene.hit ? "right" : "miss"
        when: scene.solo && scene.landed && !flight.running && scene.shownDarts.throwsLeft === scene.darts.throwsLeft
    }

    Optional {
        id: soloPlace

        active: scene.solo

        DartsSolo {
            anchors.fill: scene
            session: scene.session
            darts: scene.darts
            middle: scene.middle
            landed: scene.landed
            onThrown: scene.throwDart()
        }
    }

    Optional {
        active: !scene.solo && scene.showsPlay

        Recap {
            x: scene.area.x + (Language.rightToLeft ? scene.area.width - width : 0)
            y: scene.area.y + Math.round((scene.area.height - height) / 2)
            width: scene.area.width - board.width - Theme.margin
            height: Math.min(scene.area.height, Theme.px(520))
            question: scene.shown.question
        }
    }

    Board {
        id: board

        x: scene.solo ? Math.round((scene.width - width) / 2) : scene.area.x + (Language.rightToLeft ? 0 : scene.area.width - width)
        y: scene.solo ? scene.middle.y + Theme.px(114) : scene.area.y + Math.round((scene.area.height - height) / 2)
        width: scene.solo ? Theme.px(520) : Math.min(Theme.px(520), scene.area.height + Theme.gap, scene.area.width * 0.52)
        height: width
        visible: scene.showsPlay
        rings: scene.darts.rings
        darts: scene.darts.darts
        lastHasLanded: !scene.darts.thrown || scene.landed
        flashing: scene.landed ? scene.darts.last.ring : 0
        flash: Math.sin(Math.PI * flight.span(Theme.dartFlight, Theme.dartWobble))
    }

    Optional {
        active: scene.darts.thrown

        Dart {
            readonly property point goal: scene.player?.scorePoint ?? scene.scorePoint

            anchors.fill: scene.solo ? scene : board
            spot: Qt.point(scene.darts.last.x, scene.darts.last.y)
            target: Qt.point(board.x - x + board.width / 2 + spot.x * board.boardUnit, board.y - y + board.height / 2 - spot.y * board.boardUnit)
            total: Qt.point(goal.x - x, goal.y - y)
            points: scene.darts.last.points
            flown: flight.span(0, Theme.dartFlight)
            wobbled: flight.span(Theme.dartFlight, Theme.dartWobble)
            risen: flight.span(Theme.dartFlight, Theme.pointsRise)
        }
    }
}
