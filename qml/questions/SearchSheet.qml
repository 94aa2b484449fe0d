import QtQuick
import Fairground

// Waits while the class searches. The lifeline is spent on coming back, unless no browser opened.
Sheet {
    id: sheet

    required property string keywords
    required property string address
    property bool copied: false

    signal searched

    objectName: "searchSheet"
    title: Browser.failed ? qsTr("No browser opened") : Say.fill(/*: A heading. %1 is a search engine, such as Google */ qsTr("Asking %1…"), [Settings.searchEngineName])
    narration: Say.lines([title, advice.text, Browser.failed ? "" : keywords])

    Component.onCompleted: Browser.visit(address)
    Component.onDestruction: Browser.reset()
    onClosed: if (!Browser.failed)
        searched()

    buttons: [
        Button {
            objectName: "copyLink"
            //: A button, once it has copied the link
            text: sheet.copied ? qsTr("Copied") : qsTr("Copy the link")
            iconName: sheet.copied ? "right" : ""
            onClicked: {
                Browser.copy(sheet.address);
                sheet.copied = true;
            }
        },
        Button {
            objectName: "searchDone"
            text: qsTr("Back to the question")
            primary: true
            preferred: true
            onClicked: sheet.closed()
        }
    ]

    Paragraph {
        id: advice

        text: Browser.failed ? qsTr("The lifeline is not spent. You can copy this link into a browser.") : qsTr("The search is in your browser. The game waits for you.")
    }

    Panel {
        width: parent.width
        height: Theme.px(130)
        color: Theme.cream

        FitText {
            objectName: "searchText"
            anchors.fill: parent
            anchors.margins: Theme.gap
            text: Browser.failed ? decodeURI(sheet.address) : sheet.keywords
            size: Browser.failed ? Theme.bodyText : Theme.optionText
            family: Language.family(StageController.questionLanguage)
            bold: !Browser.failed
            color: Theme.ink
        }
    }
}
