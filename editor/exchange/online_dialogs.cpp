#include "editor/exchange/online_dialogs.h"

#include "editor/models/names.h"
#include "editor/widgets/widget_helpers.h"
#include "net/download.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace fairground {
namespace {

struct OnlineDialogs {
    Q_DECLARE_TR_FUNCTIONS(OnlineDialogs)
};

QPushButton* finishForm(QDialog& dialog, QFormLayout& form, const QString& note, const QString& verb)
{
    auto* buttons = dialogButtons(dialog, QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    go->setObjectName("fetch");
    form.setSpacing(ems(dialog, 0.6));
    form.addRow(secondaryLabel(note));
    form.addRow(buttons);
    dialog.resize(ems(dialog, 34), form.totalHeightForWidth(ems(dialog, 34)));
    return go;
}

} // namespace

std::optional<QUrl> askForLink(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(OnlineDialogs::tr("Import from a link"));
    auto* form = new QFormLayout(&dialog);
    auto* address = new QLineEdit(linkIn(QGuiApplication::clipboard()->text()).toDisplayString());
    address->setObjectName("link");
    address->setPlaceholderText("https://");
    address->setLayoutDirection(Qt::LeftToRight);
    //: A field for a web address
    form->addRow(OnlineDialogs::tr("&Link"), address);
    QPushButton* go =
        finishForm(dialog, *form,
                   OnlineDialogs::tr("A link to a pack or a file of questions. A Google sheet or "
                                     "document must be shared with anyone who has the link."),
                   //: A button
                   OnlineDialogs::tr("&Download"));
    const auto check = [=] { go->setEnabled(!linkIn(address->text()).isEmpty()); };
    QObject::connect(address, &QLineEdit::textChanged, go, check);
    check();
    address->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(linkIn(address->text())) : std::nullopt;
}

std::optional<TriviaQuery> askForTrivia(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle("Open Trivia DB");
    auto* category = new QComboBox;
    category->setObjectName("category");
    //: The first choice of a list
    category->addItem(OnlineDialogs::tr("Any category"), 0);
    for (const auto& [id, name] : TriviaDb::categories())
        category->addItem(name, id);
    auto* difficulty = new QComboBox;
    difficulty->setObjectName("triviaDifficulty");
    //: The first choice of a list
    difficulty->addItem(OnlineDialogs::tr("Any difficulty"));
    difficulty->addItems(difficultyChoices().mid(1));
    auto* amount = new QSpinBox;
    amount->setObjectName("amount");
    amount->setRange(1, 500);
    amount->setValue(30);
    auto* form = new QFormLayout(&dialog);
    //: The label of a list
    form->addRow(OnlineDialogs::tr("&Category"), category);
    //: The label of a list
    form->addRow(OnlineDialogs::tr("&Difficulty"), difficulty);
    //: A field for how many to download
    form->addRow(OnlineDialogs::tr("&Questions"), amount);
    finishForm(
        dialog, *form,
        OnlineDialogs::tr("Free questions in English from opentdb.com, under the licence CC BY-SA 4.0. Their "
                          "credit is kept in the pack. "
                          "Volunteers write them, so read them before a lesson. Every 50 take five seconds."),
        //: A button that downloads the questions
        OnlineDialogs::tr("&Fetch"));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return TriviaQuery{amount->value(), category->currentData().toInt(),
                       chosenDifficulty(difficulty->currentIndex())};
}

} // namespace fairground
