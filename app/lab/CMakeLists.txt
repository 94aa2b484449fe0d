fairground_add_part(fairground_lab
    SOURCES apparatus.cpp bars.cpp chance.cpp curves.cpp experiment.cpp lab.cpp lab_page.cpp lab_tables.cpp
        props.cpp
    LINKS fairground_formats
    PRECOMPILE fairground_core)
qt_extract_metatypes(fairground_lab)
