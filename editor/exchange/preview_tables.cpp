#include "editor/exchange/preview_tables.h"

#include "core/direction.h"
#include "editor/icons.h"
#include "editor/models/names.h"
#include "editor/widgets/widget_helpers.h"
#include "net/importer.h"

#include <QFont>
#include <QHeaderView>
#include <QTableView>

namespace fairground {

QTableView* previewOf(QAbstractItemModel* model, const char* name, const QString& accessibleName)
{
    auto* view = new QTableView;
    view->setObjectName(name);
    view->setAccessibleName(accessibleName);
    view->setModel(model);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setAlternatingRowColors(true);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setFrameShape(QFrame::NoFrame);
    view->verticalHeader()->setDefaultSectionSize(ems(*view, 1.6));
    view->horizontalHeader()->setHighlightSections(false);
    return view;
}

PreviewTable::PreviewTable(const Importer& importer, QObject* parent)
    : QAbstractTableModel(parent), m_importer(importer)
{
    connect(&importer, &Importer::changed, this, &PreviewTable::refresh);
    connect(&importer, &Importer::mended, this,
            [this] { emit dataChanged(index(0, 0), index(m_rows - 1, columnCount({}) - 1)); });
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
    m_rows = m_importer.review().rowCount();
    m_options = questions.isEmpty() ? 4 : 2;
    for (const Question& question : questions)
        m_options = qBound(m_options, static_cast<int>(optionsOf(question).size()), limits::options.most);
    endResetModel();
}

int PreviewTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int PreviewTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FirstOptionColumn + m_options;
}

QVariant PreviewTable::data(const QModelIndex& index, int role) const
{
    using State = ImportReview::State;
    const ImportReview::Row row = m_importer.review().row(index.row());
    const ImportRow question = ImportRow::of(row.question, m_revealed);
    const int option = index.column() - FirstOptionColumn;
    QStringList texts{index.column() == TextColumn ? question.text : question.options.value(option)};
    if (index.column() == AnswerColumn) {
        texts.clear();
        for (const int place : question.rights)
            texts.append(question.options.value(place - 1));
    }
    const QString text = texts.join("; ");
    const bool right = question.rights.contains(option + 1) && option >= 0;
    static const QMap<State, QString> icons{
        {State::ToCheck, "warning"}, {State::Dropped, "delete"}, {State::Unreadable, "error"}};
    QFont font;
    font.setBold(right);
    font.setStrikeOut(row.state == State::Dropped);
    switch (role) {
    case Qt::DisplayRole:
        return inCellOrder(text);
    case Qt::ToolTipRole:
        return plainToolTip(text);
    case Qt::AccessibleTextRole:
        //: Read out for the correct option
        return right ? tr("%1 (right)").arg(text) : text;
    case Qt::DecorationRole:
        if (index.column() == TextColumn && (row.state != State::Ready || !row.why.isEmpty()))
            return icon(icons.value(row.state, "info"));
        return right ? icon("right") : QVariant();
    case Qt::AccessibleDescriptionRole:
        return row.why;
    case Qt::FontRole:
        return right || font.strikeOut() ? font : QVariant();
    default:
        return {};
    }
}

QVariant PreviewTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::ToolTipRole && orientation == Qt::Vertical)
        return plainToolTip(m_importer.review().row(section).origin.describe());
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return QLocale().toString(section + 1);
    return describe(QList{Role::Question, Role::Right}.value(section, Role::Option));
}

RemarkTable::RemarkTable(const Importer& importer, Kind kind, QObject* parent)
    : QAbstractTableModel(parent), m_importer(importer), m_kind(kind)
{
    const auto refresh = [this, kind] {
        beginResetModel();
        const Import& result = m_importer.result();
        m_rows = static_cast<int>(kind == Kind::Warnings ? result.warnings.size() : result.leftovers.size());
        endResetModel();
    };
    connect(&importer, &Importer::summaryChanged, this, refresh);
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
    const Import& result = m_importer.result();
    const ImportMessage remark =
        m_kind == Kind::Warnings ? result.warnings.value(index.row()) : result.leftovers.value(index.row());
    const QString text =
        QStringList{remark.origin.describe(), remark.text.left(300), remark.why}.value(index.column());
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

QVariant RemarkTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation == Qt::Vertical)
        return {};
    //: A column: where in the file
    return QStringList{tr("Place"), /*: A column: what the file has there */ tr("Text"),
                       /*: A column: why it was skipped or warned of */ tr("Reason")}
        .value(section);
}

} // namespace fairground
