fairground_add_part(fairground_games
    SOURCES
        catalogue.cpp
        darts/darts.cpp
        darts/darts_game.cpp
        doors/doors.cpp
        doors/doors_game.cpp
        millionaire/asking.cpp
        millionaire/deal.cpp
        millionaire/keywords.cpp
        millionaire/millionaire.cpp
        millionaire/millionaire_game.cpp
        millionaire/search.cpp
    LINKS fairground_core
    PRECOMPILE fairground_core)
