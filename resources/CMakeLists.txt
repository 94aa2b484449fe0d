# Compiles these files in, uncompressed, as `:/FOLDER/NAME`. As C++ source they would take long to compile.
function(fairground_add_big_resources name folder)
    list(TRANSFORM ARGN REPLACE ".*/([^/]+)" "<file alias=\"${folder}/\\1\">\\0</file>" OUTPUT_VARIABLE lines)
    list(JOIN lines "\n" lines)
    set(qrc ${CMAKE_CURRENT_BINARY_DIR}/${folder}.qrc)
    file(CONFIGURE OUTPUT ${qrc} CONTENT "<RCC><qresource>\n${lines}\n</qresource></RCC>\n")
    qt_add_big_resources(objects ${qrc} OPTIONS --no-compress)
    add_library(${name} STATIC ${objects})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${name} PRIVATE Qt6::Core)
endfunction()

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

# Uncompressed, so that they are used where they lie.
file(GLOB fonts CONFIGURE_DEPENDS fonts/*.ttf)
fairground_add_big_resources(fairground_font_files fonts ${fonts})

if(NOT FAIRGROUND_QTBASE_ONLY)
    add_subdirectory(formulas)
endif()
