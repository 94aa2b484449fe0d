pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// What to teach again: the hardest questions first, and results by topic, team and pupil.
Sheet {
    id: sheet

    required property SheetStack sheets
    required property string path
    required property reportView report
    property string page: "questions"
    readonly property list<reportLine> rows: page === "questions" ? report.questions : page === "topics" ? report.topics : page === "teams" ? report.teams : report.pupils
    // An empty value, for a row that is being removed.
    property reportLine none

    objectName: "reportSheet"
    //: The title of a match's results
    title: qsTr("Report")
    bodyWidth: Theme.px(1160)
    narration: Say.lines([title, summary.text])

    buttons: [
        Button {
            objectName: "deleteReport"
            iconName: "delete"
            //: A button
            text: qsTr("Delete")
            onClicked: sheet.sheets.ask(qsTr("Delete this match?"), Say.lines([sheet.report.title, qsTr("Its report is deleted too. That cannot be undone.")]), text, /*: A button that does not delete */ qsTr("Keep"), () => {
                const path = sheet.path;
                sheet.closed();
                MatchController.discard(path);
            })
        },
        Button {
            objectName: "exportXlsx"
            text: qsTr("Save for Excel")
            onClicked: MatchController.askToExport(sheet.path, "xlsx")
        },
        Button {
            objectName: "exportPdf"
            text: qsTr("Save as PDF")
            onClicked: MatchController.askToExport(sheet.path, "pdf")
        },
        Button {
            objectName: "makePack"
            visible: sheet.report.anyMissed
            iconName: "pack"
            text: qsTr("Make a pack of the missed")
            onClicked: MatchController.makePack(sheet.path)
        },
        DoneButton {
            objectName: "closeReport"
            onClicked: sheet.closed()
        }
    ]

    FitText {
        id: summary

        objectName: "reportSummary"
        width: parent.width
        height: Theme.px(32)
        text: Say.joinWithDots([sheet.report.title, sheet.report.detail, sheet.report.tally])
        size: Theme.buttonText
        color: Theme.quiet
    }

    Tabs {
        pages: sheet.report.pupils.length > 0 ? ["questions", "topics", "teams", "pupils"] : ["questions", "topics", "teams"]
        //: A part of the report
        names: [qsTr("Hardest questions"), /*: A part of the report */ qsTr("Topics"), /*: A part of the report */ qsTr("Teams"), /*: A part of the report */ qsTr("Pupils")]
        current: sheet.page
        Accessible.name: sheet.title
        onTurned: page => {
            sheet.page = page;
            list.scrollTo(0);
        }
    }

    GrowingList {
        id: list

        objectName: "reportList"
        x: -Theme.gap
        width: parent.width + 2 * Theme.gap
        height: Math.max(Theme.px(200), sheet.height - Theme.px(364))
        count: sheet.rows.length
        activeFocusOnTab: contentHeight > height || activeFocus
        Accessible.role: Accessible.List
        Accessible.name: sheet.title

        ReportRow {
            required property int index

            objectName: "reportRow" + (index + 1)
            width: list.cellWidth
            entry: sheet.rows[index] ?? sheet.none
        }
    }
}
