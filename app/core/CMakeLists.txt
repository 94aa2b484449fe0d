fairground_add_part(fairground_core
    SOURCES
        amount.cpp
        console.cpp
        direction.cpp
        disk.cpp
        files.cpp
        folding.cpp
        formula_spans.cpp
        game.cpp
        journal.cpp
        json_fields.cpp
        json_outline.cpp
        json_parse.cpp
        json_writer.cpp
        number_text.cpp
        option_label.cpp
        option_order.cpp
        pack.cpp
        pack_read.cpp
        pack_write.cpp
        picture_size.cpp
        problem.cpp
        random.cpp
        standard_words.cpp
        text.cpp
        translation.cpp
        twister.cpp
        usage.cpp
        validation.cpp
        validation_games.cpp
    LINKS Qt6::Core fairground_packs fairground_translations
    PRECOMPILE <QtCore/QtCore>)
set_source_files_properties(usage.cpp PROPERTIES COMPILE_DEFINITIONS FAIRGROUND_VERSION="${PROJECT_VERSION}")
