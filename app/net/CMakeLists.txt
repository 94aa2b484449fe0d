fairground_add_part(fairground_net
    SOURCES download.cpp links.cpp trivia_db.cpp
    LINKS fairground_formats Qt6::Network
    PRECOMPILE fairground_core)

if(NOT FAIRGROUND_QTBASE_ONLY)
    fairground_add_part(fairground_phone_server
        SOURCES
            phones/networks.cpp
            phones/phone_line.cpp
            phones/phone_message.cpp
            phones/phone_server.cpp
            phones/poll_line.cpp
            phones/socket_line.cpp
            phones/web_request.cpp
        LINKS Qt6::Network Qt6::WebSockets
        PRECOMPILE fairground_core)
endif()
