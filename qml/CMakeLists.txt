file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
file(GLOB_RECURSE types CONFIGURE_DEPENDS *types.h)
list(APPEND CMAKE_AUTOMOC_MACRO_NAMES STAGE_VALUE)
set_source_files_properties(KeyNames.qml Say.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

qt_add_library(fairground_qml STATIC)
# The QML is compiled ahead to bytecode only. C++ made from it would take minutes to build and gain
# nothing, since the time of a frame goes into drawing.
set_target_properties(fairground_qml PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
qt_add_qml_module(fairground_qml
    URI Fairground
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/Fairground
    DEPENDENCIES QtQuick
    SOURCES ${types}
    QML_FILES ${files})
target_link_libraries(fairground_qml PUBLIC fairground_art fairground_phones)
# Qt's registration includes each header by its bare name.
list(TRANSFORM types REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
target_include_directories(fairground_qml PRIVATE ${folders})
fairground_precompile(fairground_qml fairground_system)
