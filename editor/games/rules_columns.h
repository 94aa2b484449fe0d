#pragma once

// The kinds of column that the games' tables are made of.

#include "core/size_limits.h"
#include "editor/games/rules_table.h"
#include "editor/models/names.h"

namespace fairground {

using RulesColumns = QList<RulesColumn>;

struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

inline QString typedAmount(const Pack& pack, Amount amount)
{
    return formatAmount(amount, pack.currency, Cents::WhenNeeded, typingLocale());
}

/// `at(pack, row)` returns a reference to the value, for both a const and a mutable pack.
template <typename At>
RulesColumn storedColumn(RulesColumn::Kind kind, const QString& title, const char* field, At at)
{
    return {kind, title, field, [at](const Pack& pack, int row) { return QVariant(at(pack, row)); },
            [at](Pack& pack, int row, const QVariant& value) {
                at(pack, row) = value.value<std::remove_reference_t<decltype(at(pack, row))>>();
            }};
}

template <typename At>
RulesColumn numberColumn(const QString& title, const char* field, NumberKind kind, At at)
{
    RulesColumn column = storedColumn(RulesColumn::Kind::Number, title, field, at);
    column.number = kind;
    return column;
}

template <typename At>
RulesColumn amountColumn(const QString& title, At at)
{
    RulesColumn column = numberColumn(title, "value", {2, limits::amount}, at);
    column.shown = [at](const Pack& pack, int row) { return typedAmount(pack, at(pack, row)); };
    return column;
}

template <typename At>
RulesColumns nameColumns(const QString& translation, At at, const RulesColumn::Getter<QString>& placeholder)
{
    const auto in = [&](const QString& tag, const QString& title) {
        return RulesColumn{
            RulesColumn::Kind::Name,
            title,
            tag.isEmpty() ? "name" : "name " + tag,
            [at, tag](const Pack& pack, int row) { return QVariant(at(pack, row).written(tag)); },
            [at, tag](Pack& pack, int row, const QVariant& value) {
                at(pack, row).write(tag, value.toString());
            },
            placeholder};
    };
    RulesColumns columns{in({},
                            //: A column of a table of a game's numbers
                            Rules::tr("Name"))};
    if (!translation.isEmpty())
        columns.append(in(translation, languageName(translation)));
    return columns;
}

inline RulesColumn resultColumn(const QString& title, RulesColumn::Getter<QString> shown)
{
    return {.title = title, .shown = std::move(shown)};
}

/// Whether a row can be removed without leaving too few.
template <typename Item>
bool mayRemove(const QList<Item>& items, int index, limits::Range range)
{
    return items.size() > range.least && index >= 0 && index < items.size();
}

} // namespace fairground
