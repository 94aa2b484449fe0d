# How every target is compiled.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # Without this sloppiness ccache caches nothing that uses a precompiled header. The depend mode spares
    # each miss a run of the preprocessor.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE_PROGRAM})
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        add_compile_options(-fpch-preprocess)
    endif()
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # A designated initialiser that leaves out a field with a default is no mistake.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# Precompiles these headers, or those of another target whose flags this one has too. Only GCC takes another
# target's file when there are further definitions, so other compilers make a file for each.
function(fairground_precompile name first)
    if(NOT TARGET ${first})
        target_precompile_headers(${name} PRIVATE ${first} ${ARGN})
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_precompile_headers(${name} REUSE_FROM ${first})
    else()
        get_target_property(headers ${first} PRECOMPILE_HEADERS)
        target_precompile_headers(${name} PRIVATE ${headers})
    endif()
endfunction()

# One part of the product: a static library whose headers are included from `app/`.
function(fairground_add_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;LINKS;PRECOMPILE")
    add_library(${name} STATIC ${part_SOURCES})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(${name} PUBLIC ${part_LINKS})
    if(part_PRECOMPILE)
        fairground_precompile(${name} ${part_PRECOMPILE})
    endif()
endfunction()
