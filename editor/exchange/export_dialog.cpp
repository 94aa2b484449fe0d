#include "editor/exchange/export_dialog.h"

#include "editor/models/names.h"
#include "editor/widgets/widget_helpers.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace fairground {

ExportDialog::ExportDialog(Pack pack, QList<int> selected, const QString& format, QWidget* parent)
    : QDialog(parent), m_pack(std::move(pack)), m_selected(std::move(selected)), m_formats(new QListWidget),
      m_purpose(heading({})), m_losses(plainLabel({}, "losses")), m_language(new QComboBox),
      m_onlySelected(new QCheckBox(
          tr("Only the %Ln &selected question(s)", nullptr, static_cast<int>(m_selected.size()))))
{
    setWindowTitle(tr("Export the questions"));
    m_formats->setObjectName("exportFormats");
    //: The label of a list
    m_formats->setAccessibleName(tr("Format"));
    m_formats->setFixedWidth(ems(*this, 12));
    for (const ExportFormat& one : exportFormats()) {
        auto* item = new QListWidgetItem(one.title, m_formats);
        item->setSizeHint({0, ems(*this, 2.1)});
        if (one.name == format || m_formats->count() == 1)
            m_formats->setCurrentItem(item);
    }
    QStringList tags{m_pack.language};
    for (const Question& question : m_pack.questions.mid(0, 1000))
        tags += question.text.translations.keys();
    tags.removeDuplicates();
    for (const QString& tag : std::as_const(tags))
        m_language->addItem(languageName(tag), tag);
    m_language->setObjectName("exportLanguage");
    //: The label of a list
    m_language->setAccessibleName(tr("Language"));
    m_language->setCurrentIndex(qMax(0, m_language->findData(baseLanguage(QLocale().name()))));
    m_onlySelected->setObjectName("onlySelected");

    auto* buttons = dialogButtons(*this, QDialogButtonBox::Cancel);
    //: A button
    m_accept = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("acceptExport");
    m_losses->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_losses);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto* side = new QVBoxLayout;
    side->addWidget(m_purpose);
    side->addWidget(scroller, 1);
    side->addWidget(m_onlySelected);
    side->addWidget(m_language, 0, Qt::AlignLeading);
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(ems(*this, 0.9));
    layout->addWidget(m_formats);
    layout->addLayout(side);
    m_language->setVisible(tags.size() > 1);
    m_onlySelected->setVisible(m_selected.size() > 1);
    resize(ems(*this, 48), ems(*this, 23));

    connect(m_formats, &QListWidget::currentRowChanged, this, &ExportDialog::refresh);
    connect(m_language, &QComboBox::activated, this, &ExportDialog::refresh);
    connect(m_onlySelected, &QCheckBox::toggled, this, &ExportDialog::refresh);
    refresh();
}

ExportFormat ExportDialog::format() const
{
    return exportFormats().value(qMax(0, m_formats->currentRow()));
}

QString ExportDialog::language() const
{
    return m_language->currentData().toString();
}

Pack ExportDialog::pack() const
{
    Pack chosen = m_pack;
    if (m_onlySelected->isChecked()) {
        chosen.questions = {};
        for (const int row : m_selected)
            chosen.questions.append(m_pack.questions.value(row));
    }
    return chosen;
}

void ExportDialog::refresh()
{
    constexpr int maxListed = 50;
    const Pack chosen = pack();
    const Export plan = planExport(chosen, format().name, language());
    QStringList lines{
        tr("Questions that will be written: %L1 of %L2.").arg(plan.questions).arg(chosen.questions.size()),
        {}};
    for (const QString& loss : plan.losses)
        lines.append("•  " + loss);
    for (ImportMessage remark : plan.leftOut.mid(0, maxListed)) {
        if (m_onlySelected->isChecked())
            remark.origin.number = m_selected.value(remark.origin.number - 1) + 1;
        lines.append("•  " + remark.describe());
    }
    if (plan.leftOut.size() > maxListed)
        lines.append("…");
    m_purpose->setText(format().purpose);
    m_losses->setText(lines.join(u'\n'));
    m_accept->setEnabled(plan.questions > 0);
}

} // namespace fairground
