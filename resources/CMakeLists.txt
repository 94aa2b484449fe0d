# Whatever matches the patterns is compiled in, under the same path: `:/packs/starter.fairpack`.
function(fairground_add_resources name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    add_library(${name} STATIC)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} PREFIX / FILES ${files})
endfunction()

fairground_add_resources(fairground_packs packs/*.fairpack)
fairground_add_resources(fairground_phone_page phone/*.html phone/*.css phone/*.js)
fairground_add_resources(fairground_media images/*.svg sounds/*.wav licences/*.txt)
qt_add_resources(fairground_media licence PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/LICENSE)

# Uncompressed, so that they are used where they lie. As C++ source they would take minutes to compile.
file(GLOB fonts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fonts/*.ttf)
list(TRANSFORM fonts REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(JOIN fonts "\n" fonts)
file(CONFIGURE OUTPUT fonts.qrc CONTENT "<RCC><qresource>\n${fonts}\n</qresource></RCC>\n")
qt_add_big_resources(font_objects ${CMAKE_CURRENT_BINARY_DIR}/fonts.qrc OPTIONS --no-compress)
add_library(fairground_font_files STATIC ${font_objects})
set_target_properties(fairground_font_files PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(fairground_font_files PRIVATE Qt6::Core)

if(NOT FAIRGROUND_QTBASE_ONLY)
    add_subdirectory(formulas)
endif()
