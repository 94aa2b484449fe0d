fairground_add_part(fairground_shell
    SOURCES
        browser.cpp
        classroom.cpp
        fair.cpp
        formula_words.cpp
        importer.cpp
        input_gate.cpp
        journal_saver.cpp
        language.cpp
        latin_letter.cpp
        lesson.cpp
        library.cpp
        lineup.cpp
        match_shelf.cpp
        missed_packs.cpp
        open_pack.cpp
        play.cpp
        records.cpp
        settings.cpp
        single_instance.cpp
        sounds.h
        stored_file.cpp
        wakefulness.cpp
    LINKS fairground_lab fairground_net fairground_media Qt6::Network
    PRECOMPILE fairground_core)
if(NOT FAIRGROUND_QTBASE_ONLY)
    target_sources(fairground_shell PRIVATE graphics.cpp sounds.cpp)
    target_link_libraries(fairground_shell PUBLIC Qt6::Quick Qt6::Multimedia)
endif()
if(UNIX AND NOT APPLE)
    target_link_libraries(fairground_shell PUBLIC Qt6::DBus)
endif()
qt_extract_metatypes(fairground_shell)
