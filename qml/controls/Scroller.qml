import QtQuick
import QtQuick.Templates as T
import Fairground

// Scrolls up and down by wheel, drag or key, with a mark that shows how much more there is.
Flickable {
    id: scroller

    function scrollTo(offset: real): void {
        contentY = Math.max(0, Math.min(contentHeight - height, offset));
    }

    function bringIntoView(item: Item): void {
        const top = item.mapToItem(contentItem, 0, 0).y;
        scrollTo(Math.min(top - Theme.gap, Math.max(contentY, top + item.height + Theme.gap - height)));
    }

    clip: true
    contentWidth: width
    flickableDirection: Flickable.VerticalFlick
    boundsBehavior: Flickable.StopAtBounds

    Keys.onPressed: event => {
        const down = event.key === Qt.Key_Down || event.key === Qt.Key_PageDown;
        const up = event.key === Qt.Key_Up || event.key === Qt.Key_PageUp;
        // At either end an arrow moves the focus on.
        event.accepted = focus && (down && !atYEnd || up && !atYBeginning);
        if (event.accepted)
            scrollTo(contentY + (down ? 0.7 : -0.7) * height);
    }

    T.ScrollIndicator.vertical: T.ScrollIndicator {
        width: Theme.px(scroller.activeFocus ? 9 : 6)
        minimumSize: Math.min(1, Theme.margin / Math.max(1, scroller.height))
        visible: scroller.contentHeight > scroller.height
        Accessible.ignored: true

        contentItem: Rectangle {
            radius: width / 2
            color: scroller.activeFocus ? Theme.focus : Theme.gold
        }
    }
}
