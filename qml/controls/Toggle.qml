import QtQuick
import Fairground

// A tick box of a given width.
Button {
    required checked

    height: Theme.toolSize
    widest: width - trimWidth
    inset: Theme.px(10)
    textSize: Theme.buttonText
    colour: checked ? Theme.green : Theme.raised
    iconName: checked ? "right" : "unticked"
    Accessible.role: Accessible.CheckBox
}
