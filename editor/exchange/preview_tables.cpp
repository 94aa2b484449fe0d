#include "editor/exchange/preview_tables.h"

#include "core/direction.h"
#include "editor/icons.h"
#include "editor/models/names.h"
#include "net/importer.h"

#include <QFont>

namespace fairground {

PreviewTable::PreviewTable(const Importer& importer, QObject* parent)
    : QAbstractTableModel(parent), m_importer(importer)
{
    connect(&importer, &Importer::changed, this, &PreviewTable::refresh);
    refresh();
}

void PreviewTable::setRevealed(bool revealed)
{
    m_revealed = revealed;
    refresh();
}

void PreviewTable::refresh()
{
    beginResetModel();
    const QList<Question>& questions = m_importer.result().pack.questions;
    m_rows = static_cast<int>(questions.size());
    m_options = 2;
    for (const Question& question : questions)
        m_options =
            qBound(m_options, static_cast<int>(choiceOf(question).options.size()), limits::options.most);
    endResetModel();
}

int PreviewTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int PreviewTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1 + m_options;
}

QVariant PreviewTable::data(const QModelIndex& index, int role) const
{
    const ImportRow question = m_importer.question(index.row(), m_revealed);
    const int option = index.column() - 1;
    const QString text = option < 0 ? question.text : question.options.value(option);
    const bool right = option >= 0 && option + 1 == question.right;
    QFont bold;
    bold.setBold(true);
    switch (role) {
    case Qt::DisplayRole:
        return inCellOrder(text);
    case Qt::ToolTipRole:
        return plainToolTip(text);
    case Qt::AccessibleTextRole:
        //: Read out for the correct option
        return right ? tr("%1 (right)").arg(text) : text;
    case Qt::DecorationRole:
        return right ? icon("right") : QVariant();
    case Qt::FontRole:
        return right ? bold : QVariant();
    default:
        return {};
    }
}

QVariant PreviewTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::ToolTipRole && orientation == Qt::Vertical)
        return plainToolTip(m_importer.result().origins.value(section).describe());
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return QLocale().toString(section + 1);
    return describe(section == 0 ? Role::Question : Role::Option);
}

RemarkTable::RemarkTable(const Importer& importer, Kind kind, QObject* parent)
    : QAbstractTableModel(parent), m_importer(importer)
{
    const auto refresh = [this, kind] {
        beginResetModel();
        const Import& result = m_importer.result();
        m_first = kind == Kind::Skipped ? 0 : static_cast<int>(result.skipped.size());
        m_rows = static_cast<int>((kind == Kind::Skipped ? result.skipped : result.warnings).size());
        endResetModel();
    };
    connect(&importer, &Importer::changed, this, refresh);
    refresh();
}

int RemarkTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int RemarkTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 3;
}

QVariant RemarkTable::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const ImportRow remark = m_importer.remark(m_first + index.row());
    const QString text = QStringList{remark.where, remark.text, remark.why}.value(index.column());
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

QVariant RemarkTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation == Qt::Vertical)
        return {};
    //: A column: where in the file
    return QStringList{tr("Place"), describe(Role::Question),
                       /*: A column: why it was skipped or warned of */ tr("Reason")}
        .value(section);
}

} // namespace fairground
