#pragma once

#include "core/number_text.h"
#include "editor/document/background_validator.h"

#include <QAbstractTableModel>

namespace fairground {

/// One column of a table of doors, tokens, rings or steps. Each function takes the pack and a row.
struct RulesColumn {
    enum class Kind { Name, Number, Choice, Check, Colour, Result };

    template <typename Value>
    using Getter = std::function<Value(const Pack&, int)>;

    Kind kind = Kind::Result;
    QString title = {};
    QString field = {}; ///< As in the place of a problem.
    Getter<QVariant> value = {};
    std::function<void(Pack&, int, const QVariant&)> set = {};
    Getter<QString> shown = {}; ///< The display text. For a name, the placeholder.
    NumberKind number = {};
    Getter<QStringList> choices = {};
    Getter<QString> picture = {}; ///< An icon's path.
};

struct RulesLayout {
    const GamePart& part;
    qsizetype (*rows)(const Pack& pack);

    /// Includes a translation column beside each text if `translation` is not empty.
    QList<RulesColumn> (*columns)(const QString& translation);
    /// A problem at this place marks this field in every row, as when shares do not add up.
    std::pair<Place, QString> wholeColumn = {};
};

/// The table model of one list in a game's numbers.
class RulesTable : public QAbstractTableModel {
    Q_OBJECT

public:
    RulesTable(Document& document, const BackgroundValidator& validator, RulesLayout layout, QObject* parent);

    [[nodiscard]] const GamePart& part() const { return m_layout.part; }

    /// Invalid for a place in another list.
    [[nodiscard]] QModelIndex indexOf(const Place& place) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void rebuild();
    void refresh();
    [[nodiscard]] QString displayed(const RulesColumn& column, int row) const;
    [[nodiscard]] Problems problemsOf(const QModelIndex& index) const;

    Document& m_document;
    const BackgroundValidator& m_validator;
    RulesLayout m_layout;
    QList<RulesColumn> m_columns;
    int m_rows = 0;
};

} // namespace fairground
