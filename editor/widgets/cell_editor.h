#pragma once

#include <QLineEdit>
#include <QPersistentModelIndex>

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

} // namespace fairground
