import QtQuick

// A drawing from `resources/images`, made sharp at the size that it has.
Image {
    property string name

    source: name !== "" && width > 0 && height > 0 ? `qrc:/images/${name}.svg` : ""
    sourceSize: Qt.size(Math.ceil(width), Math.ceil(height)) // qmllint disable type
}
