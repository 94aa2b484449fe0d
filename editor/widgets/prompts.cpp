#include "editor/widgets/prompts.h"

#include <QPushButton>

namespace fairground {

QString ask(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& detail,
            const QList<Answer>& answers)
{
    // Qt detects rich text in the informative text whatever the format, so that is not used.
    QMessageBox box(icon, "Fairground", headline + "\n\n" + detail, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(answer.text, answer.role);
        button->setObjectName(answer.name);
        if (!box.defaultButton())
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.clickedButton()->objectName() : QString();
}

} // namespace fairground
