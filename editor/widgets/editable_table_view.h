#pragma once

#include <QTableView>

namespace fairground {

class Document;

/// A table that behaves like a spreadsheet: typing replaces a cell, Enter and F2 open it, Backspace clears
/// it, and Tab leads on through the cells and then out of the table.
class EditableTableView : public QTableView {
    Q_OBJECT

public:
    explicit EditableTableView(Document& document);

    /// Closes the cell that is being typed in, as leaving it would.
    void finishEditing();

    void copyCell() const;

    /// Opens the current cell with the copied text in it.
    void pasteIntoCell();

    /// For typing or choosing, if the cell allows it.
    void open(const QModelIndex& cell);

    void setModel(QAbstractItemModel* model) override;

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                     const QList<int>& roles) override;

private:
    void chooseColour(const QPersistentModelIndex& index);

    Document& m_document;
};

} // namespace fairground
