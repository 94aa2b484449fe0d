#pragma once

#include "pack/pack.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QLabel;
class QRadioButton;
class QToolButton;

namespace fairground {

class TextBox;

/// One imported question as it was read, with its texts and its key to change.
class MendForm : public QScrollArea {
    Q_OBJECT

public:
    MendForm();

    void present(const Question& question, const Pack& pack);

    /// As a click on the option's button does. It does nothing if there is no such option.
    void tick(int option);

signals:
    void edited(const fairground::Question& question);
    /// The one right option of a choice.
    void ticked();
    void entered();

private:
    struct OptionRow {
        QRadioButton* right;
        QCheckBox* tick; ///< In its place, where several may be right.
        TextBox* text;
    };

    [[nodiscard]] TextBox* makeBox(const QString& name, const QString& accessibleName, int option);
    void showOptions();

    Question m_question;
    QComboBox* m_kind;
    TextBox* m_text;
    QLabel* m_picture;
    QToolButton* m_removePicture;
    QList<OptionRow> m_options;
    QToolButton* m_add;
};

} // namespace fairground
