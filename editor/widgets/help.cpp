#include "editor/widgets/help.h"

#include "editor/widgets/widget_helpers.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>

namespace fairground {
void showQuickGuide(QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    //: A window's title
    dialog->setWindowTitle(Help::tr("Quick guide"));
    auto* layout = new QFormLayout(dialog);
    layout->setSpacing(ems(*dialog, 0.6));
    layout->addRow(plainLabel(
        Help::tr("A pack is one file with your questions for Millionaire, the doors and wheel of Treasure "
                 "Doors, and the rings for Darts. It can be saved at any time, finished or not.")));
    const auto add = [&](const QKeySequence& keys, const QString& text) {
        layout->addRow(heading(keys.toString(QKeySequence::NativeText)), plainLabel(text));
    };
    add(Qt::Key_Enter,
        Help::tr("To the next option, and then to the next question. Leave options blank to have fewer."));
    add(Qt::CTRL | Qt::Key_Enter, Help::tr("The same, and marks this option as the right one."));
    add(Qt::SHIFT | Qt::Key_Enter, Help::tr("A new line in the text."));
    add(QKeySequence::Paste,
        Help::tr("Pastes a picture into a question, or whole questions from a spreadsheet or a document."));
    add(Qt::Key_F6,
        Help::tr("Between the table and the form. Select several questions to change them all at once."));
    add(Qt::Key_F8, Help::tr("To the next problem. A question that has an error stays out of the game."));
    add(Qt::Key_F5, Help::tr("Plays the game of the page that you are on, without saving."));
    layout->addRow(dialogButtons(*dialog, QDialogButtonBox::Close));
    dialog->resize(ems(*dialog, 40), layout->totalHeightForWidth(ems(*dialog, 40)));
    dialog->show();
}

} // namespace fairground
