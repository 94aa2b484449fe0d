#pragma once

#include "pack/pack.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QProgressBar;
class QTabWidget;
class QTableView;

namespace fairground {

class Importer;
class PreviewTable;
class SheetPanel;

/// The preview of an import, with everything that can be corrected about it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// On the stage the class can see the dialog, so the answers are hidden until the user asks for them.
    enum class Context { Editor, Stage };

    ImportDialog(Importer& importer, Context setting, QWidget* parent);

    /// What the user has accepted.
    [[nodiscard]] Pack pack() const;

private:
    [[nodiscard]] QLayout* makeTop();
    [[nodiscard]] QWidget* makePrompt();
    [[nodiscard]] QWidget* makeLists();
    [[nodiscard]] QLayout* makeOptions();
    void refresh();
    void refreshPrompt();
    void refreshOptions();
    void reread();
    [[nodiscard]] bool takesUnkeyed() const;

    Importer& m_importer;
    Context m_setting;
    QLabel* m_title;
    QLabel* m_counts;
    QComboBox* m_format;
    QComboBox* m_encoding;
    QWidget* m_prompt = nullptr;
    QLabel* m_promptText;
    QHBoxLayout* m_answers;
    SheetPanel* m_sheet;
    QTabWidget* m_lists;
    QTableView* m_questions = nullptr;
    PreviewTable* m_preview;
    QCheckBox* m_reveal;
    QCheckBox* m_unkeyed;
    QCheckBox* m_withoutPictures;
    QCheckBox* m_keepTags;
    QProgressBar* m_progress;
    QPushButton* m_accept = nullptr;
    bool m_wasReady = false;
};

} // namespace fairground
