#include "editor/exchange/sheet_panel.h"

#include "core/direction.h"
#include "editor/models/names.h"
#include "editor/widgets/widget_helpers.h"
#include "formats/text/labels.h"
#include "net/importer.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTableWidget>

namespace fairground {
namespace {

QStringList withKeyHidden(QStringList cells, const SheetReport& sheet)
{
    static constexpr std::array telling{Role::Key, Role::Right, Role::Tick, Role::Explanation};
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const Role role = sheet.roles.value(column);
        const bool isFirst = sheet.key == KeyKind::First && column == sheet.roles.indexOf(Role::Option);
        if (isFirst || std::ranges::find(telling, role) != telling.end())
            cells[column] = "•••";
        else if (role == Role::Option && !cells[column].isEmpty())
            takeMark(cells[column]);
    }
    return cells;
}

} // namespace

SheetPanel::SheetPanel(Importer& importer)
    : m_importer(importer), m_sheets(new QComboBox), m_used(new QCheckBox(tr("&Use this sheet"))),
      m_header(new QSpinBox), m_key(new QComboBox), m_cells(new QTableWidget)
{
    m_sheets->setObjectName("sheet");
    //: The label of a list of a workbook's sheets
    m_sheets->setAccessibleName(tr("Sheet"));
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_used->setObjectName("useSheet");
    m_header->setObjectName("headerRow");
    m_header->setRange(0, 9999);
    //: In place of the header row's number
    m_header->setSpecialValueText(tr("None"));
    m_header->setKeyboardTracking(false);
    m_key->setObjectName("keyKind");
    for (size_t kind = 0; kind < keyKindNames.size(); ++kind)
        m_key->addItem(describe(static_cast<KeyKind>(kind)));
    m_cells->setObjectName("sheetCells");
    m_cells->setAccessibleName(tr("The columns of the sheet"));
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->setTabKeyNavigation(false);
    m_cells->setWordWrap(false);
    m_cells->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cells->verticalHeader()->setDefaultSectionSize(ems(*this, 1.6));

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_sheets);
    controls->addWidget(m_used);
    for (const auto& [text, field] :
         //: A field for the number of the row that holds the column titles
         {std::pair<QString, QWidget*>{tr("&Header row"), m_header},
          {/*: The label of a list of ways to tell the correct option */ tr("Right &answer"), m_key}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        controls->addWidget(label);
        controls->addWidget(field);
        controls->addSpacing(ems(*this, 0.6));
    }
    controls->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    layout->addWidget(m_cells);

    connect(m_sheets, &QComboBox::activated, this, &SheetPanel::refresh);
    connect(m_used, &QCheckBox::clicked, this, [this](bool used) {
        m_importer.correctSheet(sheet(), [used](SheetChoices& choices) { choices.used = used; });
    });
    connect(m_header, &QSpinBox::valueChanged, this, [this](int row) {
        m_importer.correctSheet(sheet(), [row](SheetChoices& choices) { choices.headerRow = row; });
    });
    connect(m_key, &QComboBox::activated, this, [this](int kind) {
        m_importer.correctSheet(sheet(),
                                [kind](SheetChoices& choices) { choices.key = static_cast<KeyKind>(kind); });
    });
    connect(&importer, &Importer::changed, this, [this] {
        if (!m_importer.busy()) {
            listSheets();
            refresh();
        }
    });
    listSheets();
    refresh();
}

void SheetPanel::setRevealed(bool revealed)
{
    m_revealed = revealed;
    refresh();
}

int SheetPanel::sheet() const
{
    return qMax(0, m_sheets->currentIndex());
}

void SheetPanel::listSheets()
{
    const Import& result = m_importer.result();
    const auto firstUsed = std::ranges::find_if(result.sheets, std::mem_fn(&SheetReport::used));
    int shown = m_sheets->count() == result.sheets.size()
                    ? sheet()
                    : static_cast<int>(firstUsed - result.sheets.begin());
    if (!result.ambiguities.isEmpty())
        shown = qMax(0, result.ambiguities.first().sheet);
    m_sheets->clear();
    for (const SheetReport& report : result.sheets)
        m_sheets->addItem(report.name);
    m_sheets->setCurrentIndex(shown < m_sheets->count() ? shown : 0);
    m_sheets->setVisible(m_sheets->count() > 1);
    m_used->setVisible(m_sheets->count() > 1);
}

void SheetPanel::refresh()
{
    const SheetReport report = m_importer.result().sheets.value(sheet());
    const QSignalBlocker blocker(m_header);
    m_used->setChecked(report.used);
    m_header->setValue(report.headerRow);
    m_key->setCurrentIndex(static_cast<int>(report.key));
    m_key->setEnabled(report.roles.contains(Role::Option));
    m_cells->setColumnCount(static_cast<int>(report.roles.size()));
    fillCells(report);
    fillRoles(report);
}

/// The combo boxes are reused when the file is read again, so that the focus is kept.
void SheetPanel::fillRoles(const SheetReport& sheet)
{
    QStringList letters;
    for (int column = 0; column < sheet.roles.size(); ++column) {
        letters.append(columnName(column));
        auto* list = qobject_cast<QComboBox*>(m_cells->cellWidget(0, column));
        if (!list) {
            list = new QComboBox;
            list->setObjectName("role" + letters.last());
            list->setAccessibleName(tr("What column %1 holds").arg(letters.last()));
            list->setMaxVisibleItems(static_cast<int>(roleNames.size()));
            for (size_t role = 0; role < roleNames.size(); ++role)
                list->addItem(describe(static_cast<Role>(role)));
            connect(list, &QComboBox::activated, this,
                    [this, column](int role) { chooseRole(column, role); });
            m_cells->setCellWidget(0, column, list);
        }
        list->setCurrentIndex(static_cast<int>(sheet.roles[column]));
        const int least = list->fontMetrics().horizontalAdvance(list->currentText()) + ems(*this, 2.8);
        m_cells->setColumnWidth(column,
                                qMax(least, ems(*this, sheet.roles[column] == Role::Question ? 16 : 6)));
    }
    m_cells->setHorizontalHeaderLabels(letters);
    m_cells->setRowHeight(0, ems(*this, 1.9));
    ignoreWheelOnControls(*m_cells);
}

void SheetPanel::fillCells(const SheetReport& sheet)
{
    QStringList numbers{QString()};
    m_cells->setRowCount(1);
    for (const auto& [number, given] : sheet.sample) {
        if (number < sheet.headerRow)
            continue;
        const QStringList cells =
            m_revealed || number == sheet.headerRow ? given : withKeyHidden(given, sheet);
        const int row = m_cells->rowCount();
        m_cells->insertRow(row);
        numbers.append(QLocale().toString(number));
        for (int column = 0; column < qMin(cells.size(), sheet.roles.size()); ++column) {
            auto* item = new QTableWidgetItem(inCellOrder(cells[column].left(300).simplified()));
            item->setToolTip(plainToolTip(cells[column]));
            QFont font = item->font();
            font.setBold(number == sheet.headerRow);
            item->setFont(font);
            if (sheet.roles[column] == Role::Ignore)
                item->setForeground(secondaryColour(*this));
            m_cells->setItem(row, column, item);
        }
    }
    m_cells->setVerticalHeaderLabels(numbers);
}

void SheetPanel::chooseRole(int column, int role)
{
    const SheetReport report = m_importer.result().sheets.value(sheet());
    const auto chosen = static_cast<Role>(role);
    m_importer.correctSheet(sheet(), [&](SheetChoices& choices) {
        if (choices.roles.isEmpty())
            choices.roles = report.roles;
        // Only one column can be the question, or the key. So two columns swap roles, as for flash cards.
        const qsizetype holder = chosen == Role::Option || chosen == Role::Tick || chosen == Role::Ignore
                                     ? -1
                                     : choices.roles.indexOf(chosen);
        const auto bearsOnKey = [](Role one) {
            return QList{Role::Option, Role::Key, Role::Right, Role::Tick}.contains(one);
        };
        if (bearsOnKey(chosen) || bearsOnKey(choices.roles.value(column)))
            choices.key.reset();
        if (holder >= 0)
            choices.roles[holder] = choices.roles.value(column);
        if (column < choices.roles.size())
            choices.roles[column] = chosen;
        choices.used = true;
    });
}

} // namespace fairground
