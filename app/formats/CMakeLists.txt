find_package(Iconv REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FormatLibraries REQUIRED IMPORTED_TARGET libzip md4c-html uchardet xlsxwriter)

fairground_add_part(fairground_formats
    SOURCES
        archive.cpp
        harvest.cpp
        harvest_pictures.cpp
        import.cpp
        moodle.cpp
        picture_import.cpp
        readers.cpp
        recognise.cpp
        strangers.cpp
        trivia_db.cpp
        trivia_qa.cpp
        writers.cpp
        export/moodle_writers.cpp
        export/paper.cpp
        export/pdf_writer.cpp
        export/report_pdf.cpp
        export/report_xlsx.cpp
        export/sheet_writers.cpp
        export/tables.cpp
        export/workbook.cpp
        gift/gift.cpp
        gift/gift_question.cpp
        gift/gift_syntax.cpp
        gift/gift_tex.cpp
        markup/flatten.cpp
        markup/formulas.cpp
        markup/html.cpp
        markup/tree.cpp
        office/date_format.cpp
        office/docx.cpp
        office/number_format.cpp
        office/ods.cpp
        office/package.cpp
        office/word_styles.cpp
        office/xlsx.cpp
        qti/qti.cpp
        qti/qti1.cpp
        qti/qti2.cpp
        sheets/delimited.cpp
        sheets/entries.cpp
        sheets/hints.cpp
        sheets/keys.cpp
        sheets/layout.cpp
        sheets/plain_sheets.cpp
        sheets/profile.cpp
        sheets/reshape.cpp
        sheets/roles.cpp
        sheets/rows.cpp
        sheets/sheets.cpp
        sheets/table.cpp
        sheets/terms.cpp
        text/code_page.cpp
        text/decoding.cpp
        text/labels.cpp
        text/matching.cpp
        text/own_words.cpp
        text/vocabulary.cpp
        text/word_lists.cpp
        typed/answers.cpp
        typed/dialects.cpp
        typed/fields.cpp
        typed/key_list.cpp
        typed/options.cpp
        typed/page.cpp
        typed/runs.cpp
        typed/typed.cpp
        typeset/formula.cpp
        typeset/formula_texts.cpp
        typeset/text_block.cpp
        typeset/typesetter.cpp
    LINKS fairground_classroom fairground_fonts Qt6::Gui
    PRECOMPILE fairground_core)
target_link_libraries(fairground_formats PRIVATE Iconv::Iconv LibXml2::LibXml2 PkgConfig::FormatLibraries)
if(FAIRGROUND_QTBASE_ONLY)
    target_sources(fairground_formats PRIVATE ${PROJECT_SOURCE_DIR}/tests/windows/no_formulas.cpp)
else()
    target_sources(fairground_formats PRIVATE typeset/engine.cpp typeset/inks.cpp)
    target_link_libraries(fairground_formats PRIVATE fairground_formula_script Qt6::Qml)
endif()
