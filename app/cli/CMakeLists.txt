add_executable(fairground-cli
    main.cpp check.cpp commands.cpp convert.cpp import_options.cpp list.cpp odds.cpp replay.cpp
    report.cpp ../profile.cpp)
target_link_libraries(fairground-cli PRIVATE fairground_formats)
fairground_precompile(fairground-cli fairground_core)
