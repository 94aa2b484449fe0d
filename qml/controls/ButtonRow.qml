import QtQuick
import Fairground

// Buttons side by side. If the row would be too wide, all shrink by the same factor.
Row {
    required property real room
    readonly property real squeeze: {
        let words = 0;
        let rest = -spacing;
        for (let index = 0; index < children.length; ++index) {
            const button = children[index] as Button;
            if (button !== null && button.visible) {
                words += button.wordsWidth;
                rest += button.trimWidth + spacing;
            }
        }
        return words > 0 ? Math.min(1, (room - rest) / words) : 1;
    }

    function share(): void {
        for (let index = 0; index < children.length; ++index) {
            const button = children[index] as Button;
            if (button !== null)
                button.squeeze = squeeze;
        }
    }

    spacing: Theme.gap
    onSqueezeChanged: share()
    onChildrenChanged: share()
}
