#include "editor/games/rules_list.h"

#include "editor/models/cells.h"
#include "editor/widgets/editable_table_view.h"
#include "editor/widgets/widget_helpers.h"

#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace fairground {

RulesList::RulesList(OpenDocument& openDoc, const RulesLayout& layout, const QString& name,
                     const QString& title)
    : m_document(openDoc.document),
      m_table(new RulesTable(openDoc.document, openDoc.validator, layout, this)),
      m_grid(new EditableTableView(openDoc.document)), m_top(new QHBoxLayout)
{
    m_grid->setObjectName(name);
    m_grid->setAccessibleName(title);
    m_grid->setModel(m_table);
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_grid->horizontalHeader()->setSectionsClickable(false);
    m_grid->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_grid->verticalHeader()->setMinimumWidth(ems(*this, 1.8));
    m_grid->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_grid, &EditableTableView::clicked, this, [this](const QModelIndex& cell) {
        // A dialog that opened at once would receive the second click of a double click.
        if (cell.data(ColourRole).toBool())
            QTimer::singleShot(QApplication::doubleClickInterval(), m_grid,
                               [this, cell = QPersistentModelIndex(cell)] {
                                   if (cell == m_grid->currentIndex() && m_grid->hasFocus())
                                       m_grid->open(cell);
                               });
        else
            m_grid->open(cell);
    });

    QLabel* label = heading(title);
    label->setWordWrap(true);
    m_top->addWidget(label, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(ems(*this, 0.2));
    column->addLayout(m_top);
    column->addWidget(m_grid);
    connect(m_table, &RulesTable::modelReset, this, &RulesList::fitToContents);
    fitToContents();
}

void RulesList::addRowButtons(const Resizing& resizing)
{
    QToolButton* add = iconButton("add", resizing.addText, m_grid->objectName() + "Add");
    QToolButton* remove = iconButton("delete", resizing.removeText, m_grid->objectName() + "Remove");
    for (QToolButton* button : {add, remove}) {
        button->setText(button->toolTip());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_top->addWidget(button);
    }
    connect(add, &QToolButton::clicked, this, [this, resizing] {
        //: The name of an edit, after "Undo" or "Redo"
        m_document.editProperties({tr("adding a row"), Place::in(m_table->part(), m_table->rowCount())},
                                  resizing.add);
    });
    connect(remove, &QToolButton::clicked, this, [this, resizing] {
        const int row =
            m_grid->selectionModel()->hasSelection() ? m_grid->currentIndex().row() : m_table->rowCount() - 1;
        //: The name of an edit, after "Undo" or "Redo"
        m_document.editProperties({tr("removing a row"), Place::in(m_table->part(), row)},
                                  [&](Pack& pack) { resizing.remove(pack, row); });
    });
    const auto enable = [this, add, remove, range = resizing.range] {
        add->setEnabled(m_table->rowCount() < range.most);
        remove->setEnabled(m_table->rowCount() > range.least);
    };
    connect(m_table, &RulesTable::modelReset, this, enable);
    enable();
}

bool RulesList::reveal(const Place& place)
{
    if (place.gamePart != &m_table->part())
        return false;
    m_grid->setCurrentIndex(m_table->indexOf(place));
    m_grid->setFocus();
    return true;
}

void RulesList::fitToContents()
{
    // The columns share the width equally, except those whose title is long in this language.
    QHeaderView* header = m_grid->horizontalHeader();
    for (int column = 0; column < header->count(); ++column) {
        header->setSectionResizeMode(column, header->sectionSizeHint(column) > ems(*this, 8)
                                                 ? QHeaderView::ResizeToContents
                                                 : QHeaderView::Stretch);
    }
    const int rows = qMin(m_table->rowCount(), limits::steps.most);
    m_grid->setFixedHeight(m_grid->horizontalHeader()->sizeHint().height() +
                           rows * m_grid->verticalHeader()->defaultSectionSize() + 2 * m_grid->frameWidth());
}

} // namespace fairground
