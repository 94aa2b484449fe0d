#include "editor/models/problem_table.h"

#include "editor/icons.h"
#include "editor/models/names.h"

namespace fairground {
namespace {

QString where(const Place& place)
{
    QString plain = place.describePlainly();
    // The form labels options with letters, not numbers.
    if (place.part == Place::Part::Question && place.inner >= 0 && plain == place.at({}).describe())
        return ProblemTable::tr("Question %L1, option %2")
            .arg(place.index + 1)
            .arg(optionLetter(place.inner));
    return plain;
}

} // namespace

ProblemTable::ProblemTable(const BackgroundValidator& validator, QObject* parent)
    : QAbstractTableModel(parent)
{
    show(validator.latest());
    connect(&validator, &BackgroundValidator::changed, this,
            [this, &validator] { show(validator.latest()); });
}

/// Avoids a model reset, so that the list keeps its scroll position.
void ProblemTable::show(const PackSummary& summary)
{
    // The empty question table already shows that a new pack has no questions.
    const bool justEmpty =
        summary.problems.size() == 1 && summary.problems.first().place.field == u"questions";
    const Problems problems = justEmpty ? Problems() : summary.problems;
    if (problems == m_problems)
        return;
    const int before = rowCount();
    const int after = static_cast<int>(problems.size());
    if (after != before) {
        after < before ? beginRemoveRows({}, after, before - 1) : beginInsertRows({}, before, after - 1);
        m_problems = m_problems.mid(0, after) + problems.mid(before);
        after < before ? endRemoveRows() : endInsertRows();
    }
    m_problems = problems;
    if (after > 0)
        emit dataChanged(index(0, 0), index(after - 1, 1));
}

int ProblemTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

int ProblemTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant ProblemTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Problem& problem = m_problems[index.row()];
    if (role == Qt::DisplayRole)
        return index.column() == 0 ? where(problem.place) : problem.message;
    if (role == Qt::ToolTipRole)
        return plainToolTip(problem.describePlainly());
    if (role == Qt::DecorationRole && index.column() == 0)
        return icon(problem.isError() ? "error" : "warning");
    return {};
}

} // namespace fairground
