pragma ComponentBehavior: Bound

import QtQuick
import Fairground

// The open sheets. Only the topmost takes input.
Item {
    id: stack

    // Untyped, since a list of objects cannot be filtered in Qt 6.4.
    property var opened: []
    readonly property Sheet topmost: opened.length > 0 ? opened[opened.length - 1] : null

    function open(component: Component, properties: var): Sheet {
        const sheet = component.createObject(stack, properties) as Sheet;
        sheet.enabled = Qt.binding(() => stack.topmost === sheet);
        sheet.closed.connect(() => stack.close(sheet));
        opened = opened.concat([sheet]);
        return sheet;
    }

    // Loads the sheet only now, and lets it outlive whatever opens it. The path is from `qml`.
    function openFile(path: string, properties: var): Sheet {
        return open(Qt.createComponent(`../${path}.qml`), properties);
    }

    function close(sheet: Sheet): void {
        opened = opened.filter(other => other !== sheet);
        sheet.visible = false;
        sheet.destroy();
    }

    function closeAll(): void {
        opened.forEach(sheet => stack.close(sheet));
    }

    function tell(title: string, message: string): Sheet {
        //: A button
        return ask(title, message, "", qsTr("OK"), null);
    }

    // Calls `action` on a yes.
    function ask(title: string, message: string, yes: string, no: string, action: var): Sheet {
        return open(notice, {
            "title": title,
            "message": message,
            "yes": yes,
            "no": no,
            "action": action
        });
    }

    onTopmostChanged: if (topmost !== null)
        topmost.focus = true

    Component {
        id: notice

        NoticeSheet {}
    }
}
