# Whatever matches the patterns is compiled in, under the same path: `:/packs/starter.fairpack`.
function(fairground_add_resources name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    add_library(${name} STATIC)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} PREFIX / FILES ${files})
endfunction()

fairground_add_resources(fairground_packs packs/*.fairpack)
fairground_add_resources(fairground_media fonts/*.ttf images/*.svg sounds/*.wav)
