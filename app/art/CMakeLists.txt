fairground_add_part(fairground_art
    SOURCES backdrops.cpp board_face.cpp lettering.cpp pack_pictures.cpp painted_art.cpp wheel_face.cpp
    LINKS fairground_core fairground_media Qt6::Quick Qt6::Svg
    PRECOMPILE <QtQuick/QQuickPaintedItem> <QtGui/QPainter>)
qt_extract_metatypes(fairground_art)
