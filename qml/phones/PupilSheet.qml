import QtQuick
import Fairground

// Renames, moves, removes or readmits one pupil.
Sheet {
    id: sheet

    required property int number
    property pupilEntry nobody
    readonly property pupilEntry pupil: Array.from(Lobby.pupils).find(other => other.number === sheet.number) ?? nobody
    readonly property string name: pupil.name
    readonly property list<teamView> teams: StageController.match?.shown.teams ?? []
    property string typedName
    readonly property pupilEntry namesake: pupil.here && !pupil.removed ? Lobby.findDuplicate(number, typedName || name) : nobody

    function finish(): void {
        done.focus = true; // Commits what an input method is still composing.
        if (typedName !== "")
            Lobby.rename(number, typedName);
        closed();
    }

    objectName: "pupilSheet"
    //: The title of the sheet for one pupil
    title: qsTr("Pupil")
    bodyWidth: Theme.px(1000)
    narration: Say.lines([title, name])

    buttons: [
        Button {
            objectName: "removePupil"
            iconName: sheet.pupil.heldName ? "right" : sheet.pupil.removed ? "undo" : "delete"
            //: A button that admits a newcomer to the game
            text: sheet.pupil.heldName ? qsTr("Let in") : sheet.pupil.removed ? /*: A button that lets a removed pupil play again */ qsTr("Let back in") : qsTr("Remove from the game")
            onClicked: {
                Lobby.setRemoved(sheet.number, !sheet.pupil.removed);
                sheet.finish();
            }
        },
        Button {
            id: done

            objectName: "pupilDone"
            //: A button
            text: qsTr("Done")
            primary: true
            onClicked: sheet.finish()
        }
    ]

    Row {
        spacing: Theme.gap

        FitText {
            id: caption

            width: Theme.px(130)
            height: Theme.toolSize
            //: A pupil's name
            text: qsTr("Name")
            color: Theme.gold
            bold: true
            horizontalAlignment: Text.AlignLeft
        }

        Field {
            objectName: "pupilName"
            width: sheet.bodyWidth - caption.width - Theme.gap
            text: sheet.pupil.removed ? sheet.pupil.heldName : sheet.name
            placeholder: sheet.name
            name: caption.text
            longest: 24
            preferred: true
            onEdited: text => sheet.typedName = text
            onAccepted: sheet.finish()
        }
    }

    Choice {
        objectName: "pupilTeam"
        visible: sheet.teams.length > 0
        captionWidth: caption.width
        columns: 2
        //: The one that a pupil plays in
        title: qsTr("Team")
        names: Array.from(sheet.teams, team => team.title)
        chosen: sheet.pupil.team - 1
        onPicked: index => Lobby.setTeam(sheet.number, index + 1)
    }

    Toggle {
        objectName: "describePictures"
        width: sheet.bodyWidth
        //: A tick box for a pupil who cannot see the pictures
        text: qsTr("Describe the pictures to this pupil's screen reader, even if that gives an answer away")
        checked: sheet.pupil.descriptions
        onClicked: Lobby.setDescriptions(sheet.number, !checked)
    }

    Button {
        objectName: "samePupil"
        width: sheet.bodyWidth
        height: Theme.toolSize
        widest: width - trimWidth
        visible: sheet.namesake.number > 0
        iconName: "phone"
        //: A button. %1 is a pupil whose phone is gone, and who has joined again under a second name
        text: Say.fill(qsTr("This is %1 on another phone: keep the earlier answers"), [sheet.namesake.name])
        textSize: Theme.buttonText
        onClicked: {
            Lobby.merge(sheet.number, sheet.namesake.number);
            sheet.closed();
        }
    }
}
