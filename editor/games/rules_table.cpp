#include "editor/games/rules_table.h"

#include "editor/models/cells.h"

#include <QColor>
#include <QIcon>

namespace fairground {

using Kind = RulesColumn::Kind;

RulesTable::RulesTable(Document& document, const BackgroundValidator& validator, RulesLayout layout,
                       QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_validator(validator), m_layout(std::move(layout))
{
    rebuild();
    connect(&document, &Document::translationChanged, this, &RulesTable::rebuild);
    connect(&document, &Document::propertiesChanged, this, &RulesTable::refresh);
    connect(&validator, &BackgroundValidator::changed, this, &RulesTable::refresh);
}

void RulesTable::rebuild()
{
    beginResetModel();
    m_columns = m_layout.columns(m_document.translation());
    m_rows = static_cast<int>(m_layout.rows(m_document.properties()));
    endResetModel();
}

void RulesTable::refresh()
{
    if (m_layout.rows(m_document.properties()) != m_rows)
        rebuild();
    else if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
}

QModelIndex RulesTable::indexOf(const Place& place) const
{
    if (place.gamePart != &part())
        return {};
    const auto found = std::ranges::find_if(
        m_columns, [&](const RulesColumn& column) { return column.field == place.field; });
    const bool known = found != m_columns.end() && !place.field.isEmpty();
    return index(qMin(place.index, m_rows - 1), known ? static_cast<int>(found - m_columns.begin()) : 0);
}

int RulesTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int RulesTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QString RulesTable::displayed(const RulesColumn& column, int row) const
{
    const Pack& pack = m_document.properties();
    const QVariant value = column.value ? column.value(pack, row) : QVariant();
    if (column.kind == Kind::Name && !value.toString().isEmpty())
        return value.toString().simplified();
    if (column.shown)
        return column.shown(pack, row);
    if (column.kind == Kind::Number)
        return showNumber(value.toLongLong(), column.number.decimals);
    if (column.kind == Kind::Choice)
        return column.choices(pack, row).value(value.toInt());
    return column.kind == Kind::Colour ? value.toString() : QString();
}

Problems RulesTable::problemsOf(const QModelIndex& index) const
{
    Problems found;
    // Problems of questions come last, and there may be very many.
    for (const Problem& problem : m_validator.latest().problems) {
        if (problem.place.part == Place::Part::Question)
            break;
        const auto& [sharedPlace, sharedField] = m_layout.wholeColumn;
        if (problem.place == sharedPlace ? m_columns[index.column()].field == sharedField
                                         : indexOf(problem.place) == index)
            found.append(problem);
    }
    return found;
}

QVariant RulesTable::data(const QModelIndex& index, int role) const
{
    const Pack& pack = m_document.properties();
    const int row = index.row();
    if (!index.isValid() || row >= m_layout.rows(pack))
        return {};
    const RulesColumn& column = m_columns[index.column()];
    const auto onlyFor = [&](Kind kind, const QVariant& value) {
        return column.kind == kind ? value : QVariant();
    };
    const QVariant value = column.value ? column.value(pack, row) : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return displayed(column, row);
    case Qt::EditRole:
        return column.kind == Kind::Check ? QVariant() : value;
    case Qt::CheckStateRole:
        return onlyFor(Kind::Check, value.toBool() ? Qt::Checked : Qt::Unchecked);
    case Qt::DecorationRole:
        return column.picture ? QIcon(column.picture(pack, row))
                              : onlyFor(Kind::Colour, QColor(value.toString()));
    case Qt::TextAlignmentRole:
        return column.kind == Kind::Number || column.kind == Kind::Result
                   ? QVariant(int{Qt::AlignRight | Qt::AlignVCenter})
                   : QVariant();
    case ChoicesRole:
        return column.choices ? column.choices(pack, row) : QVariant();
    case NumberRole:
        return onlyFor(Kind::Number, QVariant::fromValue(column.number));
    case ColourRole:
        return column.kind == Kind::Colour;
    case PlaceholderRole:
        return onlyFor(Kind::Name, value.toString().isEmpty());
    case SeverityRole:
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return problemData(problemsOf(index), role);
    default:
        return {};
    }
}

QVariant RulesTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? m_columns.value(section).title : QLocale().toString(section + 1);
}

Qt::ItemFlags RulesTable::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    const Kind kind = m_columns[index.column()].kind;
    if (kind == Kind::Result)
        return flags;
    return flags | (kind == Kind::Check ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool RulesTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid())
        return false;
    const RulesColumn column = m_columns[index.column()];
    if (!column.set || role != (column.kind == Kind::Check ? Qt::CheckStateRole : Qt::EditRole))
        return false;
    const Place place = Place::in(part(), index.row()).at(column.field);
    const bool typed = column.kind == Kind::Name || column.kind == Kind::Number;
    //: The name of an edit, after "Undo" or "Redo"
    return m_document.editProperties(typed ? EditInfo::typing(place)
                                           : EditInfo{tr("changing a setting"), place},
                                     [&](Pack& pack) { column.set(pack, index.row(), value); });
}

} // namespace fairground
