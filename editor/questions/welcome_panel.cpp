#include "editor/questions/welcome_panel.h"

#include "editor/icons.h"
#include "editor/widgets/widget_helpers.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace fairground {

WelcomePanel::WelcomePanel(QWidget* parent) : QWidget(parent)
{
    setObjectName("welcome");
    auto* layout = new QGridLayout(this);
    layout->setSpacing(ems(*this, 0.7));
    QLabel* title = heading(tr("Write your first question in the form"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 1.3);
    title->setFont(large);
    title->setWordWrap(true);
    layout->addWidget(title, 0, 0, 1, 2);
    const auto addStep = [&](const char* picture, const QString& text) {
        auto* mark = new QLabel;
        mark->setPixmap(icon(picture).pixmap(ems(*this, 1.3)));
        const int row = layout->rowCount();
        layout->addWidget(mark, row, 0);
        layout->addWidget(plainLabel(text), row, 1);
    };
    addStep("questions", tr("Type the question and its options. Enter moves on, and after the last option "
                            "starts the next question."));
    addStep("right", tr("Tick the option that is right."));
    addStep("play", tr("Press Play at any time. One question is enough, and 14 fill the ladder."));
    addStep(
        "import",
        tr("Have questions already? Drop a spreadsheet, a Word file or a Moodle bank here, or paste them."));
    layout->setColumnStretch(1, 1);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, void (WelcomePanel::*signal)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, signal);
    };
    addButton("welcomeOpen", tr("Open a file…"), &WelcomePanel::browseRequested);
    addButton("welcomeStarter", tr("Start from the built-in questions"), &WelcomePanel::starterRequested);
    buttons->addStretch();
    layout->addLayout(buttons, layout->rowCount(), 0, 1, 2);
}

/// Wrapped labels would ask for a narrow column, which may be taller than the table.
QSize WelcomePanel::sizeHint() const
{
    const int width = ems(*this, 34);
    return {width, heightForWidth(width)};
}

} // namespace fairground
