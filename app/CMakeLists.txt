add_subdirectory(core)
add_subdirectory(games)
add_subdirectory(cli)
