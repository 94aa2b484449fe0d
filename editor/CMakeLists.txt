# The editor's headers are included from the top, as `editor/...`.
fairground_add_part(fairground_document
    SOURCES
        document/background_job.cpp
        document/change.cpp
        document/clipboard.cpp
        document/document.cpp
        document/draft.cpp
        document/pack_source.cpp
        document/question_edits.cpp
        document/recovery.cpp
        document/recovery_file.cpp
        document/rules_edits.cpp
        document/survey.cpp
    LINKS fairground_formats
    PRECOMPILE fairground_core)
target_include_directories(fairground_document PUBLIC ${PROJECT_SOURCE_DIR})

fairground_add_part(fairground_editor
    SOURCES
        appearance.cpp
        icons.cpp
        mended_style.cpp
        workshop.cpp
        exchange/exchange.cpp
        exchange/export_dialog.cpp
        exchange/import_dialog.cpp
        exchange/online_dialogs.cpp
        exchange/preview_tables.cpp
        exchange/sheet_panel.cpp
        models/cells.cpp
        models/names.cpp
        models/problem_table.cpp
        models/question_filter.cpp
        models/question_table.cpp
        models/rules_layouts.cpp
        models/rules_table.cpp
        widgets/about.cpp
        widgets/board_view.cpp
        widgets/bulk_form.cpp
        widgets/cell_delegate.cpp
        widgets/cell_line.cpp
        widgets/content_row.cpp
        widgets/diagram.cpp
        widgets/doors_page.cpp
        widgets/editor_window.cpp
        widgets/filing.cpp
        widgets/filter_bar.cpp
        widgets/formula_buttons.cpp
        widgets/formula_preview.cpp
        widgets/grid.cpp
        widgets/help.cpp
        widgets/ladder_page.cpp
        widgets/ladder_supply.cpp
        widgets/language_picker.cpp
        widgets/menus.cpp
        widgets/notice_bar.cpp
        widgets/pack_page.cpp
        widgets/parts.cpp
        widgets/picture_strip.cpp
        widgets/problems_dock.cpp
        widgets/prompts.cpp
        widgets/question_actions.cpp
        widgets/question_details.cpp
        widgets/question_form.cpp
        widgets/question_grid.cpp
        widgets/questions_page.cpp
        widgets/rings_page.cpp
        widgets/rules_list.cpp
        widgets/rules_page.cpp
        widgets/text_box.cpp
        widgets/text_field.cpp
        widgets/translation_choice.cpp
        widgets/welcome.cpp
        widgets/wheel_view.cpp
    LINKS fairground_document fairground_shell Qt6::Svg Qt6::Widgets
    PRECOMPILE fairground_host)
