#pragma once

#include "core/size_limits.h"
#include "editor/models/question_filter.h"

#include <QAbstractTableModel>

namespace fairground {

/// The questions that pass a filter, and one more line in which to write the next. A “line” is a row of this
/// table, and a “row” a position in the pack. A question that is edited stays until the filter changes.
class QuestionTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        TextColumn = 0,
        TranslationColumn = 1,
        FirstOptionColumn = 2,
        RightColumn = FirstOptionColumn + limits::options.most,
        DifficultyColumn = RightColumn + 1,
        TopicColumn = RightColumn + 2,
        ColumnCount = RightColumn + 3
    };

    QuestionTable(Document& document, const BackgroundValidator& validator, QObject* parent);

    void setFilter(const QuestionFilter& filter);
    [[nodiscard]] int shown() const { return static_cast<int>(m_rows.size()); }

    /// The number of questions, for the last line.
    [[nodiscard]] int rowAt(int line) const { return m_rows.value(line, m_count); }

    /// The line of that row, or else of the next one that is shown.
    [[nodiscard]] int lineNear(int row) const;
    [[nodiscard]] static int columnOf(const Place& place);
    [[nodiscard]] static int optionOf(int column); ///< -1 for a column that is no option's.

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refilter(const Rows& kept);
    void followRearrangement(const Rows& rows);
    void followSurvey();

    [[nodiscard]] QString textOf(const Question& question, int column) const;
    [[nodiscard]] Problems problemsOf(const QModelIndex& index) const;
    [[nodiscard]] QString columnTitle(int column) const;

    Document& m_document;
    const BackgroundValidator& m_validator;
    QuestionFilter m_filter;
    Rows m_rows;
    int m_count = 0;
    Problems m_marked;                    ///< Those of the summary that views were last told of.
    std::optional<Rows> m_awaitingSurvey; ///< Rows to keep, when the filter has gone by an outdated summary.
};

} // namespace fairground
