add_subdirectory(core)
add_subdirectory(games)
add_subdirectory(classroom)
add_subdirectory(fonts)
add_subdirectory(formats)
add_subdirectory(lab)
add_subdirectory(net)
add_subdirectory(cli)
add_subdirectory(shell)
add_subdirectory(host)

fairground_add_part(fairground_application
    SOURCES application.cpp launch.cpp profile.cpp stage_classroom.cpp stage_menus.cpp
    LINKS fairground_editor fairground_host
    PRECOMPILE fairground_host)
if(FAIRGROUND_QTBASE_ONLY)
    target_sources(fairground_application PRIVATE ${PROJECT_SOURCE_DIR}/tests/windows/no_stage.cpp)
else()
    add_subdirectory(art)
    add_subdirectory(phones)
    target_sources(fairground_application PRIVATE stage_loader.cpp)
    target_link_libraries(fairground_application PUBLIC fairground_art fairground_stageplugin)
endif()

add_executable(fairground WIN32 main.cpp)
target_link_libraries(fairground PRIVATE fairground_application)
target_compile_definitions(fairground PRIVATE FAIRGROUND_ID="${FAIRGROUND_ID}")
