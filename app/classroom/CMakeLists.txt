fairground_add_part(fairground_classroom
    SOURCES
        fair_deal.cpp
        history.cpp
        match.cpp
        match_amends.cpp
        match_file.cpp
        match_view.cpp
        plan.cpp
        poll.cpp
        report.cpp
        roll.cpp
        team.cpp
    LINKS fairground_games
    PRECOMPILE fairground_core)
