pkg_check_modules(QrEncode REQUIRED IMPORTED_TARGET libqrencode)

fairground_add_part(fairground_art
    SOURCES backdrops.cpp board_face.cpp formula_text.cpp lab_art.cpp lettering.cpp pack_pictures.cpp
        painted_art.cpp qr_face.cpp wheel_face.cpp
    LINKS fairground_lab fairground_media Qt6::Quick Qt6::Svg
    PRECOMPILE <QtQuick/QQuickPaintedItem> <QtGui/QPainter>)
target_link_libraries(fairground_art PRIVATE PkgConfig::QrEncode)
qt_extract_metatypes(fairground_art)
