#pragma once

#include "formats/writers.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace fairground {

/// Chooses an export format, and lists beforehand what that format cannot hold.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The user may limit the export to the `selected` rows.
    ExportDialog(Pack pack, QList<int> selected, const QString& format, QWidget* parent);

    [[nodiscard]] ExportFormat format() const;
    [[nodiscard]] QString language() const;
    [[nodiscard]] Pack pack() const;

private:
    void refresh();

    Pack m_pack;
    QList<int> m_selected;
    QListWidget* m_formats;
    QLabel* m_purpose;
    QLabel* m_losses;
    QComboBox* m_language;
    QCheckBox* m_onlySelected;
    QPushButton* m_accept = nullptr;
};

} // namespace fairground
