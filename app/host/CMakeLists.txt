fairground_add_part(fairground_host
    SOURCES host_controls.cpp host_window.cpp screens.cpp window_mover.cpp
    LINKS fairground_shell Qt6::Widgets
    PRECOMPILE <QtWidgets/QtWidgets>)
