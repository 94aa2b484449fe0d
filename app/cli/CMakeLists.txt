add_executable(fairground-cli main.cpp check.cpp commands.cpp odds.cpp replay.cpp)
target_link_libraries(fairground-cli PRIVATE fairground_games)
target_precompile_headers(fairground-cli REUSE_FROM fairground_games)
