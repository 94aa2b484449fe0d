#pragma once

#include <QLineEdit>
#include <QPersistentModelIndex>
#include <QStyledItemDelegate>

#include <optional>

namespace fairground {

class Document;

/// The cell editor for text and numbers. It writes each keystroke to the model.
class CellEditor : public QLineEdit {
    Q_OBJECT

public:
    CellEditor(Document& document, const QModelIndex& index, QWidget* parent);

    /// Shows the cell's value, unless that is what has been typed.
    void showModelValue();

    /// Undoes the typing if it was cancelled or is not a valid number. In the second case it reports why.
    void finish(bool cancelled);

    bool event(QEvent* event) override;

private:
    void send();

    Document& m_document;
    QPersistentModelIndex m_index;
    std::optional<QVariant> m_known; ///< The cell's value when it was last sent or shown.
    QString m_fault;
    int m_stepsBefore;
    bool m_sending = false;
};

class Document;

/// Draws and edits the cells of every table, using the roles of `CellRole`. Each keystroke goes to the model
/// at once, so that odds, recovery and Save see text that is still being typed. Escape undoes the typing.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(Document& document, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    Document& m_document;
};

} // namespace fairground
