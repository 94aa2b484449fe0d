#pragma once

#include "core/size_limits.h"
#include "editor/document/open_document.h"
#include "editor/games/rules_table.h"

#include <QWidget>

class QHBoxLayout;

namespace fairground {

class EditableTableView;

/// A table of doors, tokens, rings or steps under its heading, as tall as its rows. One click opens a cell.
class RulesList : public QWidget {
    Q_OBJECT

public:
    RulesList(OpenDocument& openDoc, const RulesLayout& layout, const QString& name, const QString& title);

    struct Resizing {
        limits::Range range;
        QString addText;
        QString removeText;
        std::function<void(Pack&)> add;
        std::function<void(Pack&, int)> remove;
    };

    /// Adds buttons beside the heading that add a row and remove the current one.
    void addRowButtons(const Resizing& resizing);

    /// False if the place is in another list.
    bool reveal(const Place& place);

private:
    void fitToContents();

    Document& m_document;
    RulesTable* m_table;
    EditableTableView* m_grid;
    QHBoxLayout* m_top;
};

} // namespace fairground
