find_package(ICU REQUIRED COMPONENTS uc i18n)
fairground_add_part(fairground_pupil_names SOURCES pupil_names.cpp LINKS fairground_classroom ICU::uc ICU::i18n
    PRECOMPILE fairground_core)

fairground_add_part(fairground_phones
    SOURCES
        doorkeeper.cpp
        lobby.cpp
        phone_formulas.cpp
        phone_pictures.cpp
        phone_site.cpp
        phone_view.cpp
        phone_words.cpp
        room.cpp
        room_seats.cpp
    LINKS fairground_shell fairground_phone_server fairground_phone_page fairground_pupil_names
    PRECOMPILE fairground_core)
qt_extract_metatypes(fairground_phones)
